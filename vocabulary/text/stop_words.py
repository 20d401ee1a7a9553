"""Words that carry no subject. The usual lists drop "go", "it", "front", "back" and "system"."""

from vocabulary.text.tokens import word_set

_LISTS = {
    "en": """
        a about above after again all also am an and any are as at be because been before being
        below between both but by can could did do does doing during each etc few for from further
        had has have having he her here hers him his how i if in into is its itself just may me
        more most must my myself no nor not of off on once only or other our ours out over own per
        s same shall she should so some such than that the their them then there these they this
        those through to too under until up upon us very via was we were what when where which
        while who whom why will with within without would you your
    """,
    "pt": """
        a à ao aos apenas após aquela aquele aquilo as às até cada com como da das de dela dele
        deles depois desde dessa desse desta deste do dos durante e é ela elas ele eles em enquanto
        entre era eram essa essas esse esses esta está estão estas estava este estes estou eu foi
        foram fui há isso isto já lhe mais mas me mesmo meu meus minha minhas muito na não nas nem
        nesta neste no nos nós nossa nossas nosso nossos num numa o onde os ou outra outras outro
        outros para pela pelas pelo pelos por porque qual quando que quem são se seja sem ser será
        seu seus só sob sobre sou sua suas também te tem têm temos tenho ter teu tive toda todas
        todo todos tua um uma umas uns você
    """,
    "fr": """
        a à afin ai ainsi après au aussi autre autres aux avant avec avez avoir avons ce ceci cela
        ces cet cette chaque chez comme d dans de depuis des donc dont du elle elles en entre es
        est et étaient était été êtes être eu eux il ils j je l la le les leur leurs lors lui m ma
        mais me même mes moi mon n ne ni nos notre nous on ont ou où par pas pendant plus pour puis
        qu que quel quelle qui s sa sans se sera ses si soit sommes son sont sous suis sur t ta te
        tes toi ton tous tout toute toutes très tu un une vers vos votre vous y
    """,
    "es": """
        a al algo ante así cada como con cual cuando de del desde donde durante e el él ella ellas
        ellos en entre era es esa ese eso esta está este esto estos fue ha han hasta hay he la las
        le les lo los más me mi mis muy ni no nos nuestra nuestro o otra otras otro otros para pero
        por porque que qué se ser si sin sobre son soy su sus también tengo todo todos tu un una
        uno unos y ya yo
    """,
}
STOP_WORDS = {language: word_set(words) for language, words in _LISTS.items()}
# Articles, prepositions and conjunctions, folded: a phrase is the same without them.
SMALL_WORDS = word_set(
    """
    a an and as at by for from in of on or the to with
    ao aos com da das de do dos e em na nas no nos o os para por um uma
    au aux avec d dans des du en et l la le les pour sur un une
    """
)
# The few that a title or a degree's name may hold or leave out: "Head of Sales", "Head Sales".
LINKING_WORDS = word_set("of in and the for de do da dos das em e du des d en et la le l y s")
# With these too, a skill is the same: "reconciled all their accounts".
SMALL_WORDS_OF_SKILLS = SMALL_WORDS | word_set(
    """
    into all any both each their his her its our my other various several multiple
    ou pela pelo seus suas leurs ses
    """
)
