FROM python:3.11-slim

WORKDIR /source
COPY requirements.txt .
RUN pip install --no-cache-dir -r requirements.txt
COPY . .
RUN pip install --no-cache-dir --no-deps . \
 && useradd --create-home recruit \
 && install -d -m 700 -o recruit /data

USER recruit
WORKDIR /data
ENV RECRUIT_DATA=/data HF_HOME=/data/models
VOLUME /data
EXPOSE 8000
ENTRYPOINT ["recruit"]
CMD ["serve", "--host", "0.0.0.0"]
