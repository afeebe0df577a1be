about-title = Über diesen Bericht
about-guide = So lesen Sie ihn
about-model = Modell
about-pipeline = { $model }, nach { $steps }
about-reference = Referenzdaten
about-explained = Erklärt
about-none-shown = { noun-n-cases }, keiner davon wird gezeigt
about-features = Merkmale
about-hidden = Verborgene Werte
about-classes = Erklärte Klassen
about-likeliest =
    { $task ->
        [score] je Fall die { $kept } am höchsten bewerteten von { $n } und die tatsächliche
       *[class] je Fall die { $kept } wahrscheinlichsten von { $n } und die tatsächliche
    }
about-what-if = Was-wäre-wenn-Antworten
about-not-kept = nicht gespeichert
about-threshold = Schwelle
about-shortened = Vorzeitig beendet
about-few-stand-ins = Für { $done } der { $n } Fälle, die sonst keinen Grund hätten, stehen ersatzweise Shapley-Werte; mehr waren in { $seconds } Sekunden nicht möglich.
about-few-pairs = Paare wurden für { $done } der { $n } Fälle gesucht, die sie brauchen; mehr waren in { $seconds } Sekunden nicht möglich.
about-few-rationales = Kurze Auszüge wurden für die ersten { $done } von { $n } Texten gefunden; mehr waren in { $seconds } Sekunden nicht möglich.
about-left-out = Weggelassen
about-no-model = Dieser Bericht entstand aus gespeicherten Erklärungen, ohne das Modell. Er zeigt daher keine Antworten für andere Werte, keine Wirkungen von Paaren, keine kurzen Auszüge und keine Prüfungen.
about-inputs = Eingabeeinstellungen
about-given = (angegeben)
about-method =
    { $route ->
       *[model] { $settings }, durch Aufrufe des Modells
        [trees] { $settings }, durch Auslesen der Bäume des Modells
    }
about-language = Sprache
about-translated = Die eingebauten Texte hat ein Sprachmodell aus dem Englischen übersetzt.
about-seed = Zufallsstartwert
about-versions = Versionen
