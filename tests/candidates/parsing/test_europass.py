import io
from datetime import date

import pytest
from pypdf import PdfWriter

from candidates.parsing.pipeline import parse_bytes
from tests.candidates.parsing.parsed import RECEIVED, courses, jobs, languages, parse

CANDIDATE = """<?xml version="1.0" encoding="UTF-8"?>
<Candidate xmlns="http://www.europass.eu/1.0" xmlns:hr="http://www.hr-xml.org/3"
    xmlns:oa="http://www.openapplications.org/oagis/9">
  <CandidatePerson>
    <PersonName><oa:GivenName>Inês</oa:GivenName><hr:FamilyName>Exemplo</hr:FamilyName></PersonName>
    <Communication><ChannelCode>Email</ChannelCode><oa:URI>ines@example.org</oa:URI></Communication>
    <Communication><ChannelCode>Telephone</ChannelCode>
      <CountryDialing>351</CountryDialing><oa:DialNumber>910000000</oa:DialNumber></Communication>
    <hr:BirthDate>1990-04-02</hr:BirthDate>
    <PrimaryLanguageCode name="NORMAL">por</PrimaryLanguageCode>
    <PrimaryLanguageCode name="FREE_TEXT">Mirandês</PrimaryLanguageCode>
  </CandidatePerson>
  <CandidateProfile languageCode="pt">
    <EmploymentHistory>
      <EmployerHistory><hr:OrganizationName>Alfa</hr:OrganizationName>
        <PositionHistory><PositionTitle>Programadora</PositionTitle>
          <EmploymentPeriod>
            <StartDate><FormattedDateTime>2020-05-01</FormattedDateTime></StartDate>
            <CurrentIndicator>true</CurrentIndicator></EmploymentPeriod>
          <Description>&lt;ul&gt;&lt;li&gt;Java &amp;amp; Kafka&lt;/li&gt;&lt;li&gt;SQL&lt;/li&gt;
          &lt;/ul&gt;</Description></PositionHistory></EmployerHistory>
      <EmployerHistory><hr:OrganizationName>Beta</hr:OrganizationName>
        <PositionHistory><PositionTitle>Tester</PositionTitle>
          <EmploymentPeriod><StartDate><FormattedDateTime>2008-09</FormattedDateTime></StartDate>
            <EndDate><FormattedDateTime>2019</FormattedDateTime></EndDate>
            <CurrentIndicator>false</CurrentIndicator></EmploymentPeriod>
        </PositionHistory></EmployerHistory>
    </EmploymentHistory>
    <EducationHistory><EducationOrganizationAttendance>
      <hr:OrganizationName>Universidade Exemplo</hr:OrganizationName>
      <AttendancePeriod><StartDate><FormattedDateTime>2024</FormattedDateTime></StartDate>
        <Ongoing>true</Ongoing></AttendancePeriod>
      <EducationDegree><DegreeName>Mestrado em Informática</DegreeName></EducationDegree>
    </EducationOrganizationAttendance></EducationHistory>
    <PersonQualifications><PersonCompetency>
      <CompetencyID>eng</CompetencyID><TaxonomyID>language</TaxonomyID>
      <CompetencyDimension>
        <CompetencyDimensionTypeCode>CEF-Understanding-Reading</CompetencyDimensionTypeCode>
        <Score><ScoreText>C1</ScoreText></Score></CompetencyDimension>
      <CompetencyDimension>
        <CompetencyDimensionTypeCode>CEF-Speaking-Production</CompetencyDimensionTypeCode>
        <Score><ScoreText>B2</ScoreText></Score></CompetencyDimension>
    </PersonCompetency></PersonQualifications>
    <Attachment><EmbeddedData>UEhPVE8=</EmbeddedData></Attachment>
    <DigitalSkills><DigitalSkillsGroup><DigitalSkill>Docker</DigitalSkill></DigitalSkillsGroup>
    </DigitalSkills>
    <Others><Title>Ferramentas</Title><Other><Description>Terraform</Description></Other></Others>
  </CandidateProfile>
</Candidate>"""


def attached_to_pdf(xml):
    writer, saved = PdfWriter(), io.BytesIO()
    writer.add_blank_page(595, 842)
    writer.add_attachment("any name.xml", xml.encode())
    writer.write(saved)
    return saved.getvalue()


@pytest.mark.parametrize("packed", [str.encode, attached_to_pdf])
def test_the_current_schema(packed):
    cv = parse(packed(CANDIDATE))
    assert (cv.person.name.text, cv.language) == ("Inês Exemplo", "pt")
    assert [cv.person.emails[0].text, cv.person.phones[0].text] == [
        "ines@example.org",
        "+351 910000000",
    ]
    assert jobs(cv) == [
        ("Programadora", "Alfa", "2020-05-01..now"),
        ("Tester", "Beta", "2008-09..2019"),
    ]
    assert cv.jobs[0].description.text == "Java & Kafka\nSQL"
    assert courses(cv) == [("Mestrado em Informática", "Universidade Exemplo", "2024..now", True)]
    assert languages(cv) == [
        ("Portuguese", "Mother tongue", "", "", ""),
        ("Mirandês", "Mother tongue", "", "", ""),
        ("English", "", "C1", "", "B2"),
    ]
    assert [skill.name.text for skill in cv.skills] == ["Docker"]
    assert "Terraform" in cv.text
    assert "UEhPVE8" not in cv.text


@pytest.mark.parametrize("name", ["v2.0_cv.xml", "v3.4_cv.json", "ep2017_betty_smith.pdf"])
def test_the_official_example_reads_alike_in_every_old_form(outside_data, name):
    cv = parse((outside_data / "cvs" / "europass" / name).read_bytes())
    assert (cv.format, cv.person.name.text) == ("europass", "Betty Smith")
    assert jobs(cv)[0] == ("Independent consultant", "British Council", "2002-08..now")
    assert [job[2] for job in jobs(cv)[1:]] == ["2002-03..2002-07", "2001-10..2002-02"]
    assert [course[2] for course in courses(cv)] == ["1997..2001", "1993..1997"]
    assert languages(cv)[0][:2] == ("English", "Mother tongue")
    assert ("French", "", "C2", "C2", "B2") in languages(cv)
    assert "HTML" in cv.text
    assert cv.dated_by == "document"
    assert cv.dated < date(2020, 1, 1)


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("other/europass_cover_letter.xml", "other"),
        ("other/europass_language_passport.xml", "other"),
        ("europass/v3.4_cv_with_letter.xml", "cv"),
        ("europass/v3.0_cv.xml", "cv"),
    ],
)
def test_content_tells_a_cv_from_its_companions(outside_data, name, kind):
    parsed = parse_bytes((outside_data / "cvs" / name).read_bytes(), received=RECEIVED)
    assert parsed.kind == kind
    assert parsed.cv.person.name
