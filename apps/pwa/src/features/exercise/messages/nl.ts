export default {
  title: 'Kleuren vergelijken',
  intro: 'Vergelijk twee woorden: de simpele hint naast de echte kleuren van het spel.',
  guess: 'Poging',
  answer: 'Antwoord',
  ij: 'IJ is één letter',
  examples: 'Voorbeelden',
  empty: 'Vul twee woorden van dezelfde lengte in.',
  hint: 'Simpele hint',
  colours: 'Echte kleuren',
  hintRule:
    'Een hoofdletter staat goed, een kleine letter komt elders in het antwoord voor en een punt komt niet voor.',
  coloursRule:
    'Eerst worden de letters gekleurd die goed staan (!). Van de rest kleurt een letter (?) zolang het antwoord er nog een over heeft.',
  same: 'Hier zeggen ze hetzelfde.',
  different: 'Ze verschillen bij {letters}: de hint telt niet hoe vaak een letter voorkomt, de kleuren wel.',
  place: 'de {letter} op plek {position}',
  noColours:
    'Geen kleuren: met de ij als één letter zijn de woorden niet even lang ({guess} en {answer} letters). Zet ‘IJ is één letter’ uit om ze te vergelijken.',
  noHint: 'Geen hint: die leest ij als twee letters, en dan zijn de woorden niet even lang.',
  plainHint: 'Geen hint: die kent alleen de letters a tot z.',
  ijDiffers: 'De hint leest ij als twee letters, de kleuren als één.',
};
