"""The German, Spanish and Swedish words that are read on any page, and in the terminal.

They stand here, and not in the catalogues, because a player downloads only one of those.
"""

# Each letter as it is spelt out, as it is typed without its mark, and with the mark apart.
_RESPELT = (
    ("ß", "ss", "ss", "ß"),
    ("ä", "ae", "a", "a\u0308"),
    ("ö", "oe", "o", "o\u0308"),
    ("ü", "ue", "u", "u\u0308"),
    ("å", "aa", "a", "a\u030a"),
    ("á", "a", "a", "a\u0301"),
    ("é", "e", "e", "e\u0301"),
    ("í", "i", "i", "i\u0301"),
    ("ó", "o", "o", "o\u0301"),
    ("ú", "u", "u", "u\u0301"),
    ("ñ", "n", "n", "n\u0303"),
)

# By the box's id, and without their spaces.
BOX_NAMES = {
    "ones": "einser einer einsen asse 1er 1en unos uno ases ettor ess 1or",
    "twos": "zweier zweien 2er 2en doses dos tvåor 2or",
    "threes": "dreier dreien 3er 3en treses tres treor 3or",
    "fours": "vierer vieren 4er 4en cuatros cuatro fyror 4or",
    "fives": "fünfer fünfen 5er 5en cincos cinco femmor 5or",
    "sixes": "sechser sechsen 6er 6en seises seis sexor 6or",
    "one-pair": "paar einpaar 1paar zweierpasch zwilling pareja unapareja 1pareja par unpar"
    " ettpar 1par",
    "two-pairs": "zweipaare zweipaar 2paare 2paar doppelpaar doppelpasch doblepareja doblesparejas"
    " dosparejas 2parejas doblepar dospares 2pares tvåpar 2par",
    "three-of-a-kind": "dreierpasch 3erpasch 3pasch dreigleiche 3gleiche drilling"
    " trío tresiguales 3iguales tresdelmismotipo 3delmismotipo pierna piernas tercia trica"
    " tretal 3tal triss trelika 3lika",
    "four-of-a-kind": "viererpasch 4erpasch 4pasch viergleiche 4gleiche vierling"
    " póker póquer cuatroiguales 4iguales cuatrodelmismotipo 4delmismotipo"
    " fyrtal 4tal fyralika 4lika",
    "five-of-a-kind": "kniffel fünferpasch 5erpasch 5pasch fünfgleiche 5gleiche fünfling"
    " generala repóker repóquer quintilla cincoiguales 5iguales cincodelmismotipo 5delmismotipo"
    " femtal 5tal femlika 5lika yatsy jattzy",
    "full-house": "volleshaus ful casallena kåk fullthus",
    "small-run": "kleinestraße klstraße kleinestr klstr escaleramenor escalerapequeña"
    " pequeñaescalera escaleracorta escalerachica escmenor secuenciacorta"
    " litenstege lillastegen litenstraight",
    "large-run": "großestraße grstraße großestr grstr escaleramayor escaleragrande"
    " granescalera escaleralarga escmayor secuencialarga secuenciacompleta"
    " storstege storastegen storstraight",
    "chance": "wahl krempel azar suerte libre oportunidad elección chans chansen valfritt",
}
HOLD_AFTER_DICE = "halten behalten festhalten gehalten"  # as in "44 halten"
HOLD = (
    HOLD_AFTER_DICE + " halte halt hält hielt behalte behalt behält behielt"
    " guardar guarda guardo guardé guardado guardados mantener mantén mantengo mantuve"
    " retener retén retengo conservar conserva conservo reservar reserva reservo"
    " spara sparar sparade sparat behåll behålla behåller behöll håll hålla håller höll"
)
NONE = "keine keinen keins nichts ninguno ninguna nada inga ingen inget"


def spellings(words: str) -> list[str]:
    """Each of these words, in lower case, with its accents and without."""
    texts = [words] * 3
    for letter in _RESPELT:
        if letter[0] in words:
            texts = [text.replace(letter[0], typed) for text, typed in zip(texts, letter[1:])]
    return list(set(" ".join([words] + texts).split()))
