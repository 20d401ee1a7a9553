from datetime import date

import pytest

from tests.archives import zipped
from tests.candidates.parsing.parsed import courses, jobs, languages, parse

ROLES = """
<VINCULOS ENQUADRAMENTO-FUNCIONAL="LIVRE" OUTRO-ENQUADRAMENTO-FUNCIONAL-INFORMADO="Analista"
  MES-INICIO="8" ANO-INICIO="2015" MES-FIM="06" ANO-FIM="2019"
  OUTRAS-INFORMACOES="Sistema &amp;quot;Alfa&amp;quot;&amp;#10;em Python"/>
<VINCULOS ENQUADRAMENTO-FUNCIONAL="PROFESSOR_TITULAR" MES-INICIO="" ANO-INICIO="2019" ANO-FIM=""/>
<VINCULOS OUTRO-VINCULO-INFORMADO="Revisor de periódico" ANO-INICIO="2016" ANO-FIM=""/>"""


def lattes(roles=ROLES):
    return f"""<?xml version="1.0" encoding="ISO-8859-1"?>
<CURRICULO-VITAE DATA-ATUALIZACAO="05032024" NUMERO-IDENTIFICADOR="0000000000000001">
<DADOS-GERAIS NOME-COMPLETO="João Exemplo" CPF="12345678900" NUMERO-IDENTIDADE="7654321"
  NOME-DO-PAI="Paterno" NOME-DA-MAE="Materna" RACA-OU-COR="Parda" NUMERO-DO-PASSAPORTE="ZZ99">
<RESUMO-CV TEXTO-RESUMO-CV-RH="Pesquisador em computação. CPF 123.456.789-00"/>
<ENDERECO><ENDERECO-RESIDENCIAL LOGRADOURO="Rua Secreta"/></ENDERECO>
<FORMACAO-ACADEMICA-TITULACAO>
<GRADUACAO NOME-CURSO="Computação" NOME-INSTITUICAO="UEX" STATUS-DO-CURSO="CONCLUIDO"
  ANO-DE-INICIO="2010" ANO-DE-CONCLUSAO="2014"/>
<DOUTORADO NOME-CURSO="Física" NOME-INSTITUICAO="UEX" STATUS-DO-CURSO="EM_ANDAMENTO"
  ANO-DE-INICIO="2022" ANO-DE-CONCLUSAO=""/>
</FORMACAO-ACADEMICA-TITULACAO>
<ATUACOES-PROFISSIONAIS><ATUACAO-PROFISSIONAL NOME-INSTITUICAO="Instituto Gama">{roles}
</ATUACAO-PROFISSIONAL></ATUACOES-PROFISSIONAIS>
<IDIOMAS><IDIOMA IDIOMA="EN" PROFICIENCIA-DE-LEITURA="BEM" PROFICIENCIA-DE-FALA="RAZOAVELMENTE"
  PROFICIENCIA-DE-ESCRITA="NAO_INFORMADO"/></IDIOMAS>
</DADOS-GERAIS>
<PRODUCAO-BIBLIOGRAFICA><ARTIGOS-PUBLICADOS><ARTIGO-PUBLICADO>
<DADOS-BASICOS-DO-ARTIGO TITULO-DO-ARTIGO="Redes neurais"/>
</ARTIGO-PUBLICADO></ARTIGOS-PUBLICADOS></PRODUCAO-BIBLIOGRAFICA>
</CURRICULO-VITAE>""".encode("iso-8859-1")


def exported(*members):
    return zipped({f"curriculo{index or ''}.xml": one for index, one in enumerate(members)})


@pytest.mark.parametrize("packed", [bytes, exported])
def test_an_export(packed):
    cv = parse(packed(lattes()))
    assert (cv.person.name.text, cv.language, cv.dated) == ("João Exemplo", "pt", date(2024, 3, 5))
    assert jobs(cv) == [
        ("Analista", "Instituto Gama", "2015-08..2019-06"),
        ("Professor titular", "Instituto Gama", "2019..now"),
    ]
    assert cv.jobs[0].description.text == 'Sistema "Alfa"\nem Python'
    assert courses(cv) == [
        ("Graduação em Computação", "UEX", "2010..2014", False),
        ("Doutorado em Física", "UEX", "2022..now", True),
    ]
    assert languages(cv) == [("English", "", "Bem", "", "Razoavelmente")]
    assert "Redes neurais" in cv.text
    assert "Revisor de periódico" in cv.text


def test_identity_numbers_race_parents_and_home_are_dropped():
    everything = repr(parse(lattes()))
    for secret in ("12345678900", "123.456", "7654321", "ZZ99", "aterno", "Materna", "Parda"):
        assert secret not in everything
    assert "Secreta" not in everything


def test_roles_that_were_never_closed_are_not_all_current():
    roles = "".join(f'<VINCULOS ANO-INICIO="{year}"/>' for year in range(2010, 2014))
    found = [job[2] for job in jobs(parse(lattes(roles)))]
    assert found == ["2010..?", "2011..?", "2012..?", "2013..now"]
