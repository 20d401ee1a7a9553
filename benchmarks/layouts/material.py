"""Invented people and employers by country. Each batch draws on its own share of each list."""

from dataclasses import dataclass

SHARES = 4


def _list(text: str) -> list[str]:
    return [" ".join(item.split()) for item in text.split(";")]


@dataclass(frozen=True)
class Country:
    language: str
    phone: str
    given: list[str]
    family: list[str]
    places: list[str]
    employers: list[str]
    schools: list[str]
    degrees: list[str]


TITLES = {
    "en": _list("""Software Engineer II; Staff Nurse; Account Executive; Warehouse Operative;
    Senior Data Engineer; Payroll Administrator; Sous Chef; Programmer Analyst; Head of Customer
    Success; Paralegal; Site Reliability Engineer; Teaching Assistant; Barista; Associate
    Consultant; VP, Product Marketing; Quantity Surveyor; Technical Lead; Store Manager; Copywriter;
    Senior Manager, Financial Planning and Analysis; QA Automation Engineer; Forklift Driver;
    Graduate Research Assistant; Full Stack Developer; Principal Solutions Architect for Cloud
    Migration and Enterprise Data Platforms; Global Head of Regulatory Reporting, Treasury
    Operations and Financial Controls; Senior Programme Manager for Digital Transformation and
    Shared Business Services; Lead Machine Learning Engineer for Search Relevance and Personalised
    Recommendations; Dental Hygienist; Co-Founder & CTO; Claims Handler; Member of Technical Staff;
    Marketing Intern; Systems Engineer; UX/UI Designer; Receptionist; Bookkeeper; Business Analyst;
    Field Service Technician; Buyer; Android Developer; Care Worker; HR Generalist; Underwriter;
    Team Leader; Electrician; Database Administrator; Product Owner"""),
    "pt": _list("""Analista de Sistemas Pleno; Auxiliar Administrativo; Engenheira de Software;
    Operador de Caixa; Técnico de Recursos Humanos; Desenvolvedor Back-end Sênior; Enfermeira;
    Gestor de Projeto; Vendedora; Consultor SAP FI/CO; Assistente de Logística; Programador Java;
    Coordenadora de Marketing; Empregado de Mesa; Cientista de Dados; Contabilista Certificada;
    Estagiário de TI; Supervisor de Produção; Rececionista; Analista Fiscal Jr.; Tech Lead; Jovem
    Aprendiz; Chefe de Loja; Administrador de Redes; Responsável pela Qualidade, Ambiente e
    Segurança das Unidades Industriais do Norte; Coordenador de Planejamento Financeiro e Controle
    Orçamentário de Novos Negócios; Especialista em Governança de Dados e Privacidade para Canais
    Digitais de Atendimento; Diretora Adjunta de Operações, Compras e Gestão da Cadeia de
    Abastecimento; Motorista; Product Owner; Professora de Inglês; Fiel de Armazém; Designer
    Gráfico; Farmacêutica; Comprador; Analista de Testes; Bolseiro de Investigação; Gerente
    Comercial; Eletricista de Manutenção; Atendente"""),
    "fr": _list("""Ingénieur d'études et développement; Assistante de direction; Chef de projet MOA;
    Préparateur de commandes; Chargée de recrutement; Développeur Full Stack; Aide-soignante;
    Contrôleur de gestion; Vendeur conseil; Consultante BI; Technicien de maintenance; Data Analyst;
    Responsable d'agence; Serveuse; Architecte logiciel; Comptable fournisseurs; Administrateur
    systèmes et réseaux; Conducteur de travaux; Hôtesse d'accueil; Attaché commercial; Lead
    Developer; Gestionnaire de paie; Juriste en droit social; Ingénieure DevOps; Responsable du
    développement commercial et des partenariats grands comptes Europe du Sud; Chargée de mission
    transformation numérique et accompagnement du changement; Directeur adjoint des systèmes
    d'information et de la sécurité opérationnelle; Cheffe de produit marketing pour les gammes
    professionnelles et la grande distribution; Magasinier cariste; Scrum Master; Infirmière;
    Acheteur; Graphiste; Animateur périscolaire; Téléconseillère; Testeur QA"""),
}

COUNTRIES = {
    "uk": Country(
        "en", "07700 900{n}",
        _list("Imogen; Callum; Bronwen; Tobias; Niamh; Kwame; Harriet; Euan; Zainab; Rhys; Freya;"
              "Alistair; Orla; Declan; Poppy; Idris"),
        _list("Thackeray; Oyelaran; McAlinden; Pemberton-Hale; Strudwick; O'Donoghue; Ashworth;"
              "Llewellyn; Farthing; Cresswell; Baptiste; Winstanley"),
        _list("Leeds; Bristol, UK; Milton Keynes; Glasgow; London; Stockport; Reading, Berkshire;"
              "Cardiff; Newcastle upon Tyne; Manchester, UK; Swindon; Belfast"),
        _list("""Harbottle & Finch; Wendmoor NHS Foundation Trust; Quillfeather; Tarn Logistics Ltd;
        Northwold Borough Council; Brindle; The Copper Kettle; Oakhanger Building Society; Fenwright
        plc; Moss Lane Primary School; KDW; Pellam Reed LLP; Skylark Energy; Bank of Aldermere;
        Zestly; Hartsop's; Greyfriars Housing Association; Nimbletree Digital; Royal Marlow Hotel;
        Dunmore Rail; Ottoline; Cobb and Webster; Lumen8; Yarrow Foods UK"""),
        _list("""University of Leeds; Sheffield Hallam University; King's College London; Aston
        University; Runshaw College; The Open University; Imperial College London; Cardiff
        University; UCL; Hills Road Sixth Form College; London School of Economics; Heriot-Watt
        University"""),
        _list("BSc (Hons) Computer Science; MSc Data Analytics; BA History; HND in Business;"
              "MEng Civil Engineering; BTEC Level 3 Diploma in IT; LLB Law; PGCE"),
    ),
    "us": Country(
        "en", "(415) 555-0{n}",
        _list("Marisol; DeShawn; Kaitlyn; Wyatt; Mei-Ling; Tanner; Latoya; Garrett; Shelby; Andre;"
              "Paige; Colton; Yesenia; Brody; Noelle; Terrence"),
        _list("Vandersloot; J. Kowalczyk; Whitlock; Nakagawa; R. Castellano; Brubaker; Okonkwo;"
              "Lindqvist; McElroy; T. Huynh; Delacroix; Stroud"),
        _list("Austin, TX; Portland, OR; New York, NY; Ann Arbor, MI; San Jose, CA; Remote; Salt"
              " Lake City, UT; Raleigh, NC; Chicago, IL; Boise, Idaho; Tampa, FL; St. Louis, MO"),
        _list("""Brightloom, Inc.; Cedar Hollow Medical Center; Fathomly; Redrock Mutual; Juniper &
        Vine; Tallgrass Robotics; City of Fairhaven; Payloop; Big Sky Outfitters; Halvorsen Group;
        Vantix Corp.; Mercy Ridge Health; Snapcart; First Prairie Bank; Orbital Nine; Kessler, Boyd
        & Tran; Lakeshore Unified School District; Gridwell LLC; Hopscotch Labs; TRX Freight; Blue
        Heron Capital; Wrenly; Stonebridge Air; Marlowe's Market"""),
        _list("""Purdue University; Georgia Institute of Technology; Oregon State University;
        University of Texas at Austin; Austin Community College; Virginia Tech; Boston College;
        University of California, Davis; Rutgers University; MIT; Carnegie Mellon University; Ohio
        State University"""),
        _list("B.S. in Computer Science; Master of Business Administration; Bachelor of Arts in"
              " Psychology; M.S. Information Systems; Associate of Applied Science; BBA, Finance"),
    ),
    "in": Country(
        "en", "+91 98450 00{n}",
        _list("Ananya; Venkatesh; Harpreet; Siddharth; Lakshmi; Pranav; Farheen; Karthik; Ishita;"
              "Naveen Kumar; Sowmya; Abhijit; Tanvi; Raghav; Deepika; Manoj"),
        _list("Raghunathan; Deshmukh; Chakraborty; Pillai; Bhardwaj; Yadavalli; Kulkarni; Gowda;"
              "Sandhu; Mahapatra; Iyengar; Trivedi"),
        _list("Bengaluru; Pune, India; Hyderabad; Chennai; Noida; Gurugram, Haryana; Navi Mumbai;"
              "Kochi; Kolkata; Coimbatore; Ahmedabad; Indore"),
        _list("""Suvarna Infotech Pvt. Ltd.; Trinetra Consultancy Services; Zyphra; Kaveri Motors
        Limited; Nivesh Bank; Mindkraft Technologies; Udaan Softech; PayMitra; Sahyadri Pharma Ltd;
        Indus Arc Solutions Private Limited; Quikkart; HLV Global; Aarohi Hospitals; Techvriksh;
        Garuda Telecom; Bluepeepal Systems India Pvt Ltd"""),
        _list("""Anna University; IIT Kharagpur; Savitribai Phule Pune University; Vellore Institute
        of Technology; Osmania University; NIT Trichy; R.V. College of Engineering; Kendriya
        Vidyalaya; BITS Pilani; Amity University; Delhi Public School; JNTU Hyderabad"""),
        _list("B.Tech in Information Technology; MCA; B.E. (Electronics); MBA (Finance); B.Com;"
              "M.Tech Computer Science; Bachelor of Computer Applications"),
    ),
    "pt": Country(
        "pt", "+351 912 000 {n}",
        _list("Benedita; Vasco; Carlota; Lourenço; Ana Rita; Dinis; Filipa; João Nuno; Constança;"
              "Xavier; Madalena; Rúben; Telma; Afonso; Íris; Gaspar"),
        _list("Albergaria Neves; Quintela; de Sá Valadares; Brandão Leite; Carrapiço; Mourão dos"
              " Reis; Figueiral; Paiva e Cunha; Travassos; Bettencourt Lima; Sarmento; Godinho"),
        _list("Lisboa; Porto, Portugal; Vila Nova de Gaia; Braga; Oeiras; Aveiro; Leiria; Maia;"
              "Coimbra; Torres Vedras; Faro, Portugal; Setúbal"),
        _list("""Lusaflex, S.A.; Câmara Municipal de Vale Formoso; Nortávia Digital; Pingo de Mel;
        Ferreira & Brito, Lda.; Banco Atlântico Sul; Tejolabs; Hospital de Santa Eulália; Grupo
        Almonda; Vinhos do Corgo; Bitmar; Seguros Alvorada; Conserveira da Barra; XPTI; Hotel
        Quinta das Faias; Movelar; Farmácia Central do Lis; Datavouga; Transportes Irmãos Rolo;
        Azulejo Studio; Ondaviva; Santa Casa de Vilarinho; Celtrónica Portugal; Loja do Largo"""),
        _list("""Universidade do Minho; Instituto Superior Técnico; ISEP; Escola Secundária de
        Camões; Faculdade de Economia do Porto; ISCTE; Politécnico de Leiria; Universidade de
        Aveiro; Nova SBE; Universidade Lusófona; Escola Profissional de Braga; FEUP"""),
        _list("Licenciatura em Gestão; Mestrado em Engenharia Informática; Pós-graduação em"
              " Marketing Digital; CTeSP em Redes; Curso Profissional de Comércio; 12.º ano"),
    ),
    "br": Country(
        "pt", "(11) 95550-0{n}",
        _list("Thaís; Wellington; Jéssica; Caio; Larissa; Everton; Maria Eduarda; Kauê; Rayane;"
              "Vinícius; Gislaine; Luiz Otávio; Tainá; Cleber; Brenda; Murilo"),
        _list("Nascimento da Silva; Yamaguti; Cavalcanti Rocha; dos Anjos; Bortolini; Peçanha de"
              " Souza; Macedo Filho; Schneider Prado; Assunção; Vilela Dias; Tenório; Guimarães"),
        _list("São Paulo, SP; Belo Horizonte/MG; Curitiba - PR; Recife; Campinas, SP; Rio de"
              " Janeiro; Barueri/SP; Porto Alegre, RS; Fortaleza, CE; Joinville; Remoto; Goiânia"),
        _list("""Supermercados Boa Praça; Pagaí; Metalúrgica Itaverá Ltda; Banco Ipê; Lojas
        Maravilha; Tucano Tech; Prefeitura de Serra Clara; Rede Vida Farma; Construtora Araucária
        S/A; Entregô; Colégio Novo Saber; Agro Cerrado; Grupo Jatobá; VTX Sistemas; Clínica Bem
        Viver; Sabiá Telecom; Nuvemix; Viação Rio Manso; Almeida Prado Advogados; Zapfy"""),
        _list("""Universidade Federal de Minas Gerais; PUC-Rio; FATEC Sorocaba; Universidade
        Paulista; Unicamp; SENAI; Faculdade Anhanguera; Fundação Getulio Vargas; UFPE; Centro
        Universitário UNA; ETEC Martin Luther King; Estácio"""),
        _list("Bacharelado em Administração; Tecnólogo em Análise e Desenvolvimento de Sistemas;"
              "MBA em Gestão de Projetos; Técnico em Logística; Ciências Contábeis; Ensino Médio"),
    ),
    "fr": Country(
        "fr", "06 39 98 0{n}",
        _list("Maëlle; Thibault; Océane; Jean-Baptiste; Soraya; Gaëtan; Clémence; Yanis; Apolline;"
              "Corentin; Fatoumata; Aurélien; Solène; Mehdi; Bérénice; Erwan"),
        _list("Le Guennec; Dubreuil; Benhamou; Charpentier-Roux; Vasseur; N'Diaye; de Montclar;"
              "Lachaud; Pruvost; Kieffer; Castagnet; Rambaud"),
        _list("Lyon; Paris 9e; Nantes (44); Boulogne-Billancourt; Lille, France; Toulouse; Aix-en-"
              "Provence; Rennes (35); La Défense; Bordeaux; Niort (79); Grenoble"),
        _list("""Groupe Valdère; Mutuelle des Trois Rivières; Kléo; Ateliers Morvan SAS; Mairie de
        Saint-Aubrac; Numéris Conseil; Maison Perrault; Banque de l'Estuaire; Oxalis; CHU de
        Valmont; Transports Guérin; Papillote; SFRT; Cabinet Lenoir & Associés; Brico Malin;
        Aéronis; Crédit Armoricain; Le Comptoir d'Émile; Voltéa Énergies; Datalune; Laboratoires
        Sévigné; Foncière du Parc; Hexalog; Clinique des Cèdres; Vélocité; Imprimerie Faure SARL;
        Région Val d'Ouest; Toutenbois"""),
        _list("""Université Lumière Lyon 2; INSA Toulouse; IUT de Nantes; Lycée Jean Moulin;
        EPITECH; Université Paris-Saclay; IAE de Lille; Kedge Business School;
        École Centrale de Nantes;
        CNAM; Sciences Po Rennes; Polytech Grenoble"""),
        _list("Master Management des organisations; Diplôme d'ingénieur en informatique; BTS"
              " Gestion de la PME; Licence Économie-Gestion; DUT Informatique; Baccalauréat ES"),
    ),
}  # fmt: skip

DUTIES = {
    "en": _list("""Led a team of six through the move to a new ordering system, finished two months
    ahead of plan and with no loss of service to customers; Cut the monthly close from nine days to
    four; Built reports in SQL and Power BI for the regional directors, replacing 40 spreadsheets
    kept by hand since 2014; Trained new starters; Handled up to 60 customer enquiries a day by
    phone and e-mail; Worked with the Product Manager and two designers on the checkout, which
    raised conversion by 12%; Stock control and ordering; Named Employee of the Year in 2019;
    Responsible for supplier contracts worth 2.5 million a year, including tenders, renewals and
    quarterly reviews with the Finance Director; Wrote Python scripts to check incoming data;
    Planned rotas and holiday cover; Kept records in line with company policy and passed every
    external audit; Moved 30 services to AWS with Docker and Terraform; Reported to the Head of
    Operations"""),
    "pt": _list("""Coordenação de uma equipa de seis pessoas na mudança para o novo sistema de
    encomendas, concluída dois meses antes do prazo; Atendimento ao cliente; Elaboração de
    relatórios em SQL e Power BI para a direção, substituindo 40 planilhas mantidas desde 2014;
    Formação de novos colaboradores; Gestão de stocks e contacto com fornecedores; Responsável pelo
    fecho mensal, reduzido de nove para quatro dias; Apoio ao Diretor Financeiro na preparação do
    orçamento anual e na negociação dos contratos com os principais fornecedores; Desenvolvimento de
    rotinas em Python; Organização de arquivo e emissão de notas fiscais; Prêmio de melhor
    desempenho em 2019; Migração de 30 serviços para AWS com Docker; Controle de qualidade"""),
    "fr": _list("""Encadrement d'une équipe de six personnes lors du passage au nouvel outil de
    commandes, livré avec deux mois d'avance; Accueil et conseil des clients; Création de tableaux
    de bord SQL et Power BI pour la direction, en remplacement de 40 fichiers tenus depuis 2014;
    Formation des nouveaux arrivants; Gestion des stocks; Suivi du budget et négociation des
    contrats fournisseurs avec le Directeur financier, pour un montant annuel de 2,5 millions
    d'euros; Développement de scripts Python; Rédaction des procédures; Participation au salon
    professionnel 2019; Migration de 30 services vers AWS avec Docker; Reporting mensuel"""),
}
BLURBS = {
    "en": _list("A family firm with 240 staff on three sites; Market leader in its region"),
    "pt": _list("Empresa de médio porte com 240 colaboradores; Líder regional no seu setor"),
    "fr": _list("PME de 240 salariés sur trois sites; Leader régional de son secteur"),
}
CONTRACTS = {
    "en": _list("Full-time; Contract; Part-time; Permanent; Fixed term"),
    "pt": _list("Tempo integral; CLT; Part-time; Efetivo; Temporário"),
    "fr": _list("CDI; CDD; Alternance; Intérim; Stage"),
}
SPOKEN = {
    "en": [("en", "English", "Native"), ("fr", "French", "Intermediate"), ("de", "German", "A2")],
    "pt": [("pt", "Português", "Nativo"), ("en", "Inglês", "Avançado"), ("es", "Espanhol", "B1")],
    "fr": [
        ("fr", "Français", "Langue maternelle"),
        ("en", "Anglais", "Courant"),
        ("it", "Italien", "Notions"),
    ],
}
SUMMARIES = {
    "en": "Dependable and curious, with more than ten years of experience in busy teams. I like "
    "clear goals and practical fixes, and am looking for a role with more responsibility.",
    "pt": "Profissional com mais de dez anos de experiência em equipas exigentes. Gosto de metas "
    "claras e de soluções práticas, e procuro uma função com maior responsabilidade.",
    "fr": "Plus de dix ans d'expérience dans des équipes exigeantes. J'aime les objectifs clairs "
    "et les solutions concrètes, et je recherche un poste à responsabilités.",
}
EXTRAS = {
    "en": _list("First Aid at Work, 2021; ITIL 4 Foundation (2020); Lean Six Sigma Green Belt"),
    "pt": _list("Excel Avançado (40h), 2021; ITIL 4 Foundation (2020); Primeiros Socorros"),
    "fr": _list("Sauveteur secouriste du travail, 2021; ITIL 4 Foundation (2020); Permis B"),
}
SKILLS = _list("Excel; SQL; Python; SAP; Power BI; Jira; Salesforce; Java; Docker; Scrum; Linux")

# One wording for each batch: summary, jobs, education, skills, languages, certificates.
HEADINGS = {
    "en": [
        _list("Profile; Work History; Education; Key Skills; Languages; Certifications"),
        _list("Career Objective; Professional Experience; Academic Qualifications; Technical"
              " Skills; Languages Known; Training & Courses"),
        _list("About Me; Employment; Education & Training; Expertise; Languages; Licenses"),
        _list("Personal Statement; Career Summary; Qualifications; Tools; Language Skills; Awards"),
    ],
    "pt": [
        _list("Perfil; Experiência Profissional; Formação Acadêmica; Competências; Idiomas;"
              "Cursos"),
        _list("Objetivo; Histórico Profissional; Escolaridade; Habilidades; Línguas;"
              "Cursos Complementares"),
        _list("Sobre mim; Percurso Profissional; Habilitações Literárias; Informática; Idiomas;"
              "Certificações"),
        _list("Resumo; Atuação Profissional; Educação; Conhecimentos; Idiomas; Outras Informações"),
    ],
    "fr": [
        _list("Profil; Expériences professionnelles; Formation; Compétences; Langues; Divers"),
        _list("À propos; Parcours professionnel; Diplômes et formations; Savoir-faire; Langues;"
              "Certifications"),
        _list("Objectif; Expérience; Études; Outils; Langues étrangères; Informations diverses"),
        _list("En bref; Mes expériences; Cursus; Atouts; Langues; Habilitations"),
    ],
}  # fmt: skip
MONTHS = {
    "en": "January February March April May June July August September October November December",
    "pt": "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro"
    " dezembro",
    "fr": "janvier février mars avril mai juin juillet août septembre octobre novembre décembre",
}
SHORT_MONTHS = {
    "en": "Jan Feb Mar Apr May Jun Jul Aug Sept Oct Nov Dec",
    "pt": "jan fev mar abr mai jun jul ago set out nov dez",
    "fr": "janv. févr. mars avr. mai juin juil. août sept. oct. nov. déc.",
}
