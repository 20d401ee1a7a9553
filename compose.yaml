name: recruit

x-recruit: &recruit
  build: .
  restart: unless-stopped
  init: true
  environment:
    DATABASE_URL: postgres://recruit:${POSTGRES_PASSWORD:?choose a password}@postgres/recruit
    REDIS_URL: redis://redis
    # Passed on from .env or the shell, if they are set there.
    RECRUIT_URL:
    RECRUIT_CAREERS_URL:
    RECRUIT_SECRET_KEY:
    RECRUIT_OIDC_URL:
    RECRUIT_OIDC_CLIENT_ID:
    RECRUIT_OIDC_CLIENT_SECRET:
    RECRUIT_OIDC_NAME:
    RECRUIT_STORAGE:
    RECRUIT_TIME_ZONE:
    RECRUIT_READ_SECONDS:
    RECRUIT_READ_MEGABYTES:
    TIKA_URL:
    RECRUIT_MODEL_DIR:
    RECRUIT_TEXT_MODELS:
    RECRUIT_MAIL_FROM:
    RECRUIT_SMTP_URL:
    RECRUIT_SMTP_USER:
    RECRUIT_SMTP_PASSWORD:
    RECRUIT_IMAP_URL:
    RECRUIT_IMAP_USER:
    RECRUIT_IMAP_PASSWORD:
    RECRUIT_MAIL_CA_FILE:
    RECRUIT_MAIL_TOKEN_URL:
    RECRUIT_MAIL_CLIENT_ID:
    RECRUIT_MAIL_CLIENT_SECRET:
    RECRUIT_MAIL_REFRESH_TOKEN:
    RECRUIT_MAIL_SCOPE:
    RECRUIT_DEBUG:
  volumes:
    - data:/data

services:
  web:
    <<: *recruit
    command: [web, --host, 0.0.0.0]
    ports:
      - 127.0.0.1:8000:8000
    depends_on:
      postgres: {condition: service_healthy}
      redis: {condition: service_started}
    healthcheck:
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:8000/health')"]
      interval: 10s
      start_period: 60s
  worker:
    <<: *recruit
    command: [worker]
    depends_on:
      web: {condition: service_healthy}
  beat:
    <<: *recruit
    command: [beat]
    depends_on:
      web: {condition: service_healthy}
  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: recruit
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?choose a password}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: [CMD, pg_isready, -h, 127.0.0.1, -U, recruit]
      interval: 5s
  redis:
    image: redis:7
    restart: unless-stopped
    # The database holds all work to be done, so the broker needs no disk.
    command: [redis-server, --save, ""]

volumes:
  data:
  postgres:
