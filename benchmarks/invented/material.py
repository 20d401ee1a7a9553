"""The words that invented careers are drawn from."""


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

FIRST_NAMES = _split(
    "Ana, Bruno, Carla, Diogo, Eva, Filipe, Graça, Hugo, Inês, Jorge, Lara, Miguel, Nádia, Otávio, "
    "Paula, Rui, Sofia, Tiago, Vera, Chloé, Étienne, Maëlle, Noémie, Yann, Alice, Ben, "
    "Grace, Oliver, "
    "Priya, Samir, Wen, Zofia"
)
SYLLABLES = _split(
    "al, bar, bel, cas, cor, dan, del, fa, fer, gal, gor, lan, lei, lo, mar, mel, mon, "
    "na, nor, pa, "
    "quin, ra, ren, ri, sal, ser, ta, tor, val, ver, vi, zan"
)
COMPANY_ENDINGS = _split("Systems, Digital, Group, Labs, Consulting, Bank, Retail, Energy")

VERBS = {
    "en": _split(
        "Built, Designed, Maintained, Migrated, Automated, Rewrote, Monitored, Tested, Documented, "
        "Delivered, Simplified, Reviewed"
    ),
    "pt": _split(
        "Desenvolvi, Desenhei, Mantive, Migrei, Automatizei, Reescrevi, Monitorizei, Testei, "
        "Documentei, Entreguei"
    ),
    "fr": _split(
        "Conception de, Refonte de, Maintenance de, Migration de, Automatisation de, Suivi de, "
        "Recette de, Livraison de"
    ),
}
THINGS = {
    "en": _split(
        "the billing platform, a customer portal, the stock forecasts, "
        "a payments gateway, the fraud "
        "alerts, internal reporting, the booking service, a product catalogue, "
        "the nightly imports, "
        "the claims workflow, a pricing engine, the delivery tracker"
    ),
    "pt": _split(
        "a plataforma de faturação, o portal de clientes, as previsões de stock, o sistema de "
        "pagamentos, os alertas de fraude, os relatórios internos, o serviço de reservas, "
        "o catálogo "
        "de produtos"
    ),
    "fr": _split(
        "la plateforme de facturation, la boutique en ligne, la gestion des stocks, "
        "la passerelle de "
        "paiement, la détection de fraude, la chaîne de reporting, la centrale de réservation"
    ),
}
TASKS = {
    "en": (
        "{verb} {thing} with {first} and {second} for {number} shops of the {name} network.",
        "{verb} {thing} in {first}, which cut the waiting time by {number} percent.",
        "{verb} {thing} for the {name} project, in a team of {number} people across two sites.",
        "Trained {number} colleagues in {first} and wrote the guide that they still follow.",
    ),
    "pt": (
        "{verb} {thing} com {first} e {second} para {number} lojas da rede {name}.",
        "{verb} {thing} em {first}, o que reduziu o tempo de espera em {number} por cento.",
        "{verb} {thing} no projeto {name}, numa equipa de {number} pessoas em duas cidades.",
    ),
    "fr": (
        "{verb} {thing} avec {first} et {second} pour {number} magasins du réseau {name}.",
        "{verb} {thing} en {first}, avec un délai réduit de {number} pour cent.",
        "{verb} {thing} pour le projet {name}, dans une équipe de {number} personnes.",
    ),
}
SUMMARIES = {
    "en": "{title} with {years} years of experience in {first} and {second}. I like small teams, "
    "clear goals and work that reaches its users quickly.",
    "pt": "{title} com {years} anos de experiência em {first} e {second}. Gosto de equipas "
    "pequenas e de objetivos claros.",
    "fr": "{title} avec {years} ans d'expérience en {first} et {second}. J'aime les petites "
    "équipes et les objectifs clairs.",
}
DEGREES = {
    "en": _split(
        "BSc in Computer Science, MSc in Software Engineering, BSc in Mathematics, "
        "BA in Economics, "
        "PhD in Physics"
    ),
    "pt": _split(
        "Licenciatura em Engenharia Informática, Mestrado em Engenharia Informática, Licenciatura "
        "em Gestão, CTeSP em Redes e Sistemas Informáticos"
    ),
    "fr": _split("Master Informatique, Licence Informatique, Licence de Mathématiques"),
}
SPOKEN = {
    "en": _split("English, Portuguese, French, Spanish"),
    "pt": _split("Português, Inglês, Francês, Espanhol"),
    "fr": _split("Français, Anglais, Portugais, Espagnol"),
}
SPOKEN_LEVELS = _split("A2, B1, B2, C1, C2")
SKILL_LEVELS = _split("Basic, Average, Good, Very Good, Advanced")
INTERESTS = _split("Chess, Surf, Jazz, Judo, Cinema, Yoga, Tennis, Piano")
