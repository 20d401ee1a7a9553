from datetime import date

from tests.candidates.parsing.parsed import courses, jobs, languages, parse

EXPORT = """<?xml version="1.0" encoding="UTF-8"?>
<curriculum:curriculum xmlns:curriculum="http://www.cienciavitae.pt/ns/curriculum"
    xmlns:c="http://www.cienciavitae.pt/ns/common" xmlns="http://www.cienciavitae.pt/ns/section"
    language="pt_PT" c:last-modified-date="2025-02-03T10:00:00">
  <identifying-info>
    <person-info><full-name>Rita Exemplo</full-name></person-info>
    <emails>
      <email preferred-email="false"><email-address>old@example.org</email-address></email>
      <email preferred-email="true"><email-address>rita@example.org</email-address></email>
    </emails>
    <mailing-addresses><mailing-address privacy-level="privado">
      <street-address>Rua Secreta</street-address></mailing-address></mailing-addresses>
    <language-competencies>
      <language-competency><language code="POR">Português</language>
        <mother-tongue>true</mother-tongue></language-competency>
      <language-competency><language code="ENG"/><mother-tongue>false</mother-tongue>
        <read code="C1">Avançado</read><write code="B2"/><speak code="B1"/></language-competency>
    </language-competencies>
    <resume privacy-level="publico">Investigadora em robótica.</resume>
  </identifying-info>
  <degrees><degree>
    <degree-type code="3">Mestrado</degree-type><degree-name>Robótica</degree-name>
    <c:institutions><c:institution><c:institution-name>Universidade Alfa</c:institution-name>
    </c:institution></c:institutions>
    <degree-status code="3">Concluído</degree-status><end-date year="2015" month="07"/>
    <thesis><thesis-title>Braços móveis</thesis-title>
      <c:institution><c:institution-name>Outra</c:institution-name></c:institution></thesis>
  </degree></degrees>
  <employments><employment>
    <employment-category code="P1"><value>Ciência</value></employment-category>
    <c:institution><c:institution-name>Instituto Beta</c:institution-name></c:institution>
    <position-title code="1">Investigadora Auxiliar</position-title>
    <host-institutions><c:institution><c:institution-name>Anfitriã</c:institution-name>
    </c:institution></host-institutions>
    <start-date day="01" month="09" year="2016"/>
  </employment></employments>
  <outputs><output><journal-article><article-title>Visão por computador</article-title>
  </journal-article></output></outputs>
</curriculum:curriculum>"""


def test_an_export():
    cv = parse(EXPORT)
    assert (cv.person.name.text, cv.person.emails[0].text) == ("Rita Exemplo", "rita@example.org")
    assert (cv.language, cv.dated) == ("pt", date(2025, 2, 3))
    assert jobs(cv) == [("Investigadora Auxiliar", "Instituto Beta", "2016-09-01..now")]
    assert courses(cv) == [("Mestrado, Robótica", "Universidade Alfa", "..2015-07", False)]
    assert languages(cv) == [
        ("Português", "Mother tongue", "", "", ""),
        ("English", "", "C1", "B2", "B1"),
    ]
    assert "Visão por computador" in cv.text
    assert "Secreta" not in cv.text
