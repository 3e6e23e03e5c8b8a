# Translator and dictionary apps: their controls, settings and how people ask for them (model-labelled).
- kind: translator
  names: Translate | DeepL | Microsoft Translator | Papago | iTranslate
  called: translator | translation | translate
  item: translation | phrase
  items: Where is the station? | How much is this? | Good morning | The bill, please | I don't understand | Nice to meet you | A table for two | I need a doctor | Do you speak English? | Thank you very much | Turn left here | I am vegetarian
  details: "English to Spanish | ¿Cuánto cuesta? | Saved yesterday | French | Detected: German"
  searches: hotel | thank you | directions | restaurant | airport
  create:
    labels: New translation | Enter text
    icons: add | edit
    asks: translate something new | type a sentence to translate | start a fresh translation | find out how to say something | put in another phrase
  fields:
    - labels: Enter text | Text to translate
      called: text | phrase
      holds: item
    - labels: Translate to | Target language
      called: target language | language
      options: Spanish | French | German | Japanese | Italian
  sections:
    - labels: Camera | Lens
      icons: photo_camera
      asks: translate a sign | point the camera at a menu | read foreign text from a photo | use picture translation | understand a printed label
    - labels: Conversation | Interpreter
      icons: record_voice_over
      asks: talk with someone in another language | start a two-way translation | interpret our chat | have a bilingual conversation | translate both speakers
    - labels: Saved | Favorites
      icons: star
      asks: see translations I starred | open my saved phrases | view favourites | find a sentence I kept | go to my own phrase list
    - labels: History | Recent translations
      icons: history
      asks: see what I translated before | find an earlier translation | check past lookups | open the history | view my previous sentences
    - labels: Phrasebook | Travel phrases
      icons: menu_book
      asks: browse common travel expressions | see ready-made sentences | find useful phrases for a trip | open the phrasebook | learn what to say at a hotel
    - labels: Downloaded languages | Offline translation
      icons: download
      asks: get a language for offline use | manage language packs | translate without internet | see which languages are on the phone | download Spanish for my trip
    - labels: Documents | Translate files
      icons: description
      asks: translate a whole PDF | upload a file for translation | convert a Word document to another language | open file translation | get a document translated
  commands:
    - labels: Swap languages | Switch languages
      icons: swap_horiz
      asks: reverse the direction | translate the other way round | flip the two languages | exchange source and target | go from Spanish back to English
    - labels: Voice input | Speak
      icons: mic
      asks: say the phrase aloud | dictate what to translate | use the microphone | talk instead of typing | translate my speech
    - labels: Handwriting | Draw
      icons: draw
      asks: write the characters by hand | draw a symbol to translate | scribble the word | use my finger to write | trace a kanji
    - labels: Detect language | Auto-detect
      icons: auto_awesome
      asks: work out which language this is | identify the language | let the app guess the source | recognise the language automatically | find out what tongue it's in
    - labels: Paste | Paste text
      icons: content_paste
      asks: translate what I copied | use the clipboard text | drop in the copied sentence | paste it in | insert my copied text
    - labels: Clear text | Clear
      icons: close
      asks: empty the text box | erase what I typed | wipe the input | remove the current sentence | blank the field
  item-commands:
    - labels: Listen | Speak translation
      icons: volume_up
      asks: hear {item} spoken | play the audio for {item} | say {item} out loud | find out how {item} sounds | pronounce {item}
    - labels: Copy translation | Copy
      icons: content_copy
      asks: copy {item} | put {item} on the clipboard | grab the translated text of {item} | get {item} ready to paste | take a copy of {item}
    - labels: Save | Star translation
      icons: star
      asks: keep {item} for later | star {item} | add {item} to my favourites | bookmark {item} | remember {item}
    - labels: Full screen | Enlarge
      icons: fullscreen
      asks: show {item} in big letters | blow up {item} so others can read it | display {item} across the screen | enlarge {item} | make {item} fill the display
    - labels: Alternatives | Other translations
      icons: alt_route
      asks: see other ways to say {item} | get different wordings for {item} | show more options for {item} | rephrase {item} | compare translations of {item}
  facts: Source language | Target language | Pronunciation | Saved on
  settings:
    - labels: Speech | Speech input and output
      called: speech settings | voice options
      rows:
        - labels: Speak output | Auto playback
          called: automatic playback | spoken output
          type: switch
          enable: read translations aloud automatically
          disable: stop reading translations aloud
        - labels: Speed | Speech rate
          called: speech speed | speaking rate
          options: Normal | Slow | Slower
        - labels: Voice | Voice type
          called: voice | speaker's voice
          options: Female | Male
    - labels: Translation | Translation options
      called: translation settings | translation options
      rows:
        - labels: Tap to Translate | Floating translator
          called: tap to translate | the floating bubble
          summary: Translate copied text in any app
          type: switch
          enable: translate from inside other apps
          disable: hide the floating bubble
        - labels: Formality | Tone
          called: formality | tone
          options: Automatic | Formal | Informal
        - labels: Show transliteration | Romanization
          called: transliteration | romanised text
          type: switch
          disable: stop transliterating words | only show the original script
          enable: spell it out in Latin letters
- kind: dictionary
  names: Merriam-Webster | Dictionary.com | Oxford Dictionary | WordWeb | Dictionary
  called: dictionary | word lookup | vocabulary
  item: word | term
  items: serendipity | ephemeral | ubiquitous | resilient | pragmatic | eloquent | nostalgia | ambiguous | meticulous | candid | quixotic | empathy
  details: "noun | adjective | lasting a very short time | Looked up today | First known use: 1754"
  searches: affect | irony | benevolent | paradigm | whom
  create:
    labels: New word list | Create list
    icons: playlist_add
    asks: start a vocabulary list | make a collection of words | set up a study list | create a group for exam words | begin a new set of terms
  fields:
    - labels: List name | Title
      called: name | list name
      holds: item
    - labels: Description | Notes
      called: description | notes
      holds: sentence
  sections:
    - labels: Word of the Day | Daily word
      icons: today
      asks: see today's word | learn a new word | check the daily pick | show the featured term | get my word for today
    - labels: Thesaurus | Synonyms
      icons: menu_book
      asks: find words with similar meanings | switch to the thesaurus | look for a better word | browse synonyms and opposites | open the synonym finder
    - labels: Favorites | Saved words
      icons: favorite
      asks: see the words I saved | open my favourites | review my vocabulary | view starred terms | go to my kept words
    - labels: Recent | History
      icons: history
      asks: see what I looked up | find a word from earlier | check my past lookups | view recent searches | go to the lookup history
    - labels: Games | Quizzes
      icons: extension
      asks: test my vocabulary | play a word game | take a quiz | try a spelling challenge | do a word puzzle
    - labels: Grammar | Usage guide
      icons: spellcheck
      asks: read grammar tips | learn the punctuation rules | check commonly confused words | open the usage notes | get writing advice
    - labels: Trending | Popular lookups
      icons: trending_up
      asks: see what others are looking up | check the most searched words | view popular terms | show words in the news | browse top lookups
  commands:
    - labels: Voice search | Speak a word
      icons: mic
      asks: say a word I can't spell | look it up by voice | speak the term | search by talking | use the mic to find a word
    - labels: Random word | Surprise me
      icons: shuffle
      asks: show me any word | pick a term at random | surprise me with an entry | jump to a chance definition | shuffle the dictionary
    - labels: Flashcards | Practice
      icons: style
      asks: drill my saved words | study with cards | practise vocabulary | memorise definitions | start a review session
    - labels: Download offline dictionary | Offline mode
      icons: download
      asks: use the dictionary without internet | store all definitions on the phone | get the offline data | download the word database | make lookups work on a plane
    - labels: Camera search | Scan text
      icons: photo_camera
      asks: look up a word from a book page | point the camera at a word | scan printed text | define something I photograph | capture a word with the lens
    - labels: Clear history | Clear recents
      icons: delete_sweep
      asks: erase my lookups | wipe the recent words | forget what I searched | empty the history | remove past searches
      danger: true
  item-commands:
    - labels: Pronounce | Play pronunciation
      icons: volume_up
      asks: hear how to say {item} | listen to {item} | play the audio of {item} | have {item} spoken | sound out {item}
    - labels: Save word | Add to favorites
      icons: favorite
      asks: keep {item} for later | add {item} to my words | star {item} | remember {item} | bookmark {item}
    - labels: Examples | Example sentences
      icons: format_quote
      asks: see {item} in a sentence | show how {item} is used | read examples of {item} | view {item} in context | get sample uses of {item}
    - labels: Origin | Etymology | Word history
      icons: history_edu
      asks: find out where {item} comes from | read the history of {item} | see the roots of {item} | check the etymology of {item} | learn how {item} came about
    - labels: Rhymes | Rhyming words
      icons: music_note
      asks: find what rhymes with {item} | see words that sound like {item} | get a rhyme for {item} | list rhymes of {item} | match {item} for a poem
  facts: Part of speech | Pronunciation | Syllables | First known use | Frequency
  settings:
    - labels: Pronunciation | Audio
      called: pronunciation settings | audio options
      rows:
        - labels: Accent | Pronunciation accent
          called: accent | English variety
          options: American | British | Australian
        - labels: Auto-play pronunciation | Auto pronounce
          called: automatic pronunciation | autoplay audio
          type: switch
          enable: say each word when I open it
          disable: stop saying words automatically
        - labels: Phonetic spelling | Transcription
          called: phonetic style | transcription
          options: IPA | Respelling
    - labels: Lookup | Search options
      called: lookup settings | search options
      rows:
        - labels: Word of the Day notification | Daily word alert
          called: daily word notification | word of the day alert
          type: switch
          enable: send me a word every day
          disable: stop sending the daily word
        - labels: Save search history | Keep recents
          called: search history | keeping recent words
          type: switch
          enable: remember what I look up
          disable: don't keep track of my lookups
        - labels: Hide offensive words | Safe search
          called: offensive word filter | safe search
          type: switch
          enable: filter out vulgar entries
          disable: show vulgar entries too
