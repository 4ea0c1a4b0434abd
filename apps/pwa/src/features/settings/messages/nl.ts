export default {
  playing: 'Spelen',
  keyboard: 'Toetsenbord',
  keyboardHint: 'Voor Nederlandse en Engelse woorden. Andere talen hebben hun eigen toetsenbord.',
  sound: 'Geluid',
  soundHint: 'Tonen bij de letters, de klok en de ballen in de Lingo-show.',
  advice: 'Tips',
  aim: 'Doel',
  aims: { balanced: 'In balans', safe: 'Veilig', fast: 'Snel' },
  aimHints: {
    balanced: 'Weinig beurten, met weinig risico: verliezen telt als {guesses} beurten extra.',
    safe: 'Eerst winnen, hoe zeldzaam het woord ook is. Dat kost soms een beurt meer.',
    fast: 'Gemiddeld zo weinig mogelijk beurten, ook als je dan vaker verliest.',
  },
  vocabulary: 'Woorden in tips',
  vocabularies: { familiar: 'Bekende', all: 'Alle' },
  vocabularyHints: {
    familiar:
      'Een onbekend woord krijg je alleen als waarschijnlijkste antwoord, of om verlies te voorkomen.',
    all: 'Iets sterker, maar met woorden die bijna niemand kent.',
  },
  display: 'Weergave',
  language: 'Taal van de app',
  theme: 'Thema',
  themes: { system: 'Systeem', light: 'Licht', dark: 'Donker' },
  highContrast: 'Hoog contrast',
  highContrastHint: 'Oranje en blauw in plaats van groen en geel.',
  symbols: 'Grote tekens op de letters',
  symbolsHint: 'Zo zie je ook zonder kleur wat goed staat.',
  sample: 'Voorbeeld',
  sampleWord: 'raden',
  install: {
    title: 'Installeren',
    pitch: 'Zet Raadgever op je beginscherm: schermvullend, en ook zonder internet.',
    button: 'App installeren',
    installed: 'De app is geïnstalleerd.',
    iosTitle: 'Op iPhone of iPad',
    ios: {
      share: 'Tik in Safari op Deel. Zie je die knop niet, kijk dan onder ‘•••’.',
      add: 'Kies ‘Zet op beginscherm’.',
      confirm: 'Tik op ‘Voeg toe’.',
    },
    iosData:
      'Open de app daarna één keer met internet. Hij heeft eigen opslag en begint leeg: met een back-up neem je je spellen mee.',
    iosInstalled:
      'De app heeft eigen opslag, los van Safari. Hij moet één keer met internet open zijn geweest; spellen uit Safari haal je hierheen met een back-up.',
    safari:
      'Safari kan de gegevens van een site na zeven dagen zonder bezoek wissen, maar niet die van de app.',
    dock: 'Kies in Safari ‘Archief’ en dan ‘Voeg toe aan Dock’. De app begint daar leeg: met een back-up neem je je spellen mee.',
    languages:
      'Alleen de woorden van een andere taal dan Nederlands of Engels komen pas als je die taal kiest.',
    menu: 'Kies in het menu van je browser ‘App installeren’ of ‘Toevoegen aan startscherm’.',
    offline: {
      ready: 'Alles staat op dit toestel en werkt zonder internet.',
      loading: 'De woordenlijsten worden opgehaald voor gebruik zonder internet…',
      failed:
        'Niet alles kon worden opgehaald voor gebruik zonder internet. De app probeert het opnieuw zodra je verbinding hebt.',
      unsupported:
        'Zonder internet werken kan hier niet. Dat vraagt een https-adres en een browser die opslag toestaat.',
    },
  },
  data: {
    title: 'Je gegevens',
    about:
      'Je spellen, eigen woorden en instellingen staan alleen op dit toestel. Een back-up bewaart alles in één bestand.',
    export: 'Back-up maken',
    import: 'Back-up terugzetten',
    persistent: 'Je browser ruimt deze gegevens niet vanzelf op.',
    notPersistent: 'Bij ruimtegebrek mag je browser deze gegevens opruimen.',
    askPersistent: 'Vraag om ze te bewaren',
    refused: 'Je browser belooft niets. Installeer de app, of maak af en toe een back-up.',
    setAside: 'Er staan beschadigde gegevens apart. Ze gaan mee in elke back-up.',
    discard: 'Beschadigde gegevens weggooien',
    confirmTitle: 'Back-up terugzetten?',
    contents: 'De back-up van {date} bevat {holdings}.',
    holdings: {
      finishedGames: '1 afgerond spel | {count} afgeronde spellen',
      openGames: '1 lopend spel | {count} lopende spellen',
      shows: '1 lopende show | {count} lopende shows',
      ownWords: '1 woord in je eigen lijsten | {count} woorden in je eigen lijsten',
      analyses: '1 analyse | {count} analyses',
      none: 'geen spellen of eigen woorden',
      settings: 'je instellingen',
      entries: 'wat je aan het invullen was',
    },
    merges:
      'Samenvoegen telt spellen, reeksen en woorden op bij wat hier al staat. Loopt hetzelfde spel op beide, dan blijft er één over. Instellingen die je hier hebt gewijzigd, blijven.',
    replaces: 'Vervangen wist eerst alles op dit toestel: {holdings}.',
    merge: 'Samenvoegen',
    replace: 'Vervangen',
    restored: {
      merge: 'De back-up is samengevoegd met wat er al stond.',
      replace: 'De back-up is teruggezet.',
    },
    notRestored: 'De back-up kon niet worden opgeslagen; misschien is de opslag vol. Er is niets veranderd.',
    refusal: {
      'not-json': 'Dit bestand is geen back-up, of het is onvolledig. Er is niets veranderd.',
      'not-backup': 'Dit bestand is geen back-up van Raadgever. Er is niets veranderd.',
      newer: 'Deze back-up komt uit een nieuwere versie. Werk eerst de app bij.',
      damaged: 'Het onderdeel ‘{part}’ van deze back-up is beschadigd. Er is niets veranderd.',
    },
  },
  about: {
    title: 'Over Raadgever',
    version: 'Versie {version}',
    privacy: 'Geen account, geen reclame, geen tracking. Niets verlaat je toestel.',
    credit:
      'De woorden komen van OpenTaal, SCOWL en andere vrije woordenlijsten. Hoe gewoon ze zijn, komt uit wordfreq (CC BY-SA 4.0), dat onder meer op SUBTLEX steunt.',
    independent: 'Raadgever is niet verbonden aan de makers van Lingo, Woordkraker, Woordle of Wordle.',
    licences: 'Licenties',
    licence: { 'word-lists': 'Woordenlijsten', font: 'Lettertype', libraries: 'Software' },
  },
};
