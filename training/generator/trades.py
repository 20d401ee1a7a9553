"""Trades, so that the titles and the tools of an invented career go together."""


def _split(text: str) -> list[str]:
    return [part.strip() for part in text.split(",")]


# Titles in English, Portuguese and French, and technologies from the usual to the rare.
TRADES = [
    (_split(titles), _split(technologies))
    for titles, technologies in (
        (
            "Backend Developer, Programador Backend, Développeur back-end",
            "Java, Spring Boot, SQL, Docker, Oracle, Kafka, Maven, Git, PostgreSQL, Hibernate, "
            "RabbitMQ, Kubernetes, JUnit, Jenkins, Redis, Kotlin",
        ),
        (
            ".NET Developer, Programador .NET, Développeur .NET",
            "C#, .NET Core, SQL Server, Entity Framework, Azure, ASP.NET, Azure DevOps, Git, "
            "JavaScript, WPF, Docker, xUnit",
        ),
        (
            "Frontend Developer, Programador Frontend, Développeur front-end",
            "JavaScript, TypeScript, React, CSS, Angular, HTML, Git, Jest, Cypress, Vue.js, Sass, "
            "Webpack, GraphQL, Figma",
        ),
        (
            "Data Engineer, Engenheiro de Dados, Ingénieur Big Data",
            "Python, SQL, Spark, Airflow, AWS, Databricks, Kafka, Scala, dbt, Snowflake, Hive, "
            "pandas, Terraform",
        ),
        (
            "Data Scientist, Cientista de Dados, Data Scientist",
            "Python, pandas, scikit-learn, SQL, PyTorch, TensorFlow, MLflow, Jupyter, "
            "Spark, Tableau",
        ),
        (
            "System Administrator, Administrador de Sistemas, Administrateur systèmes",
            "Linux, Bash, Ansible, VMware, Windows Server, Active Directory, Zabbix, Terraform, "
            "PowerShell, Nginx",
        ),
        (
            "DevOps Engineer, Engenheiro DevOps, Ingénieur DevOps",
            "Kubernetes, Docker, Terraform, AWS, Linux, Jenkins, Prometheus, Helm, Python, GitLab",
        ),
        (
            "QA Engineer, Analista de Testes, Testeur logiciel",
            "Selenium, Jira, Postman, Cypress, Java, JMeter, Cucumber, SQL, Playwright",
        ),
        (
            "Mobile Developer, Programador Mobile, Développeur mobile",
            "Kotlin, Android, Swift, iOS, Flutter, Firebase, Git, React Native, SQLite",
        ),
        (
            "Scrum Master, Scrum Master, Scrum Master",
            "Scrum, Jira, Kanban, Confluence, SAFe, Miro, Excel",
        ),
        (
            "IT Recruiter, Técnico de Recrutamento, Chargé de recrutement",
            "LinkedIn Recruiter, Excel, Workday, PowerPoint, Greenhouse",
        ),
        (
            "Accountant, Contabilista, Comptable",
            "Excel, SAP, Power BI, Primavera, Sage",
        ),
    )
]
VAGUE_TITLES = _split("Software Engineer, Consultor, Ingénieur d'études")
LANGUAGES = ("en", "pt", "fr")
