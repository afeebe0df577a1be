rationale-found = „{ $extract }“ allein ergibt { rationale-output }.
rationale-empty = Es braucht keine { noun-parts }: Ein Text ganz ohne ergibt { rationale-output }.
rationale-output =
    { $task ->
        [score] „{ $name }“ (Bewertung { $own }, { rationale-whole })
        [number] { $own } ({ rationale-whole })
       *[class] „{ $name }“ ({ $own }, { rationale-whole })
    }
rationale-whole =
    { $same ->
        [true] wie beim ganzen Text
       *[false] gegenüber { $original } beim ganzen Text
    }
rationale-stopped = Die Suche wurde abgebrochen (Stand: { noun-n-parts }); vielleicht genügen weniger.
rationale-own-heading = Die eigene Begründung des Modells:
rationale-own =
    { $n ->
        [one] „{ $extract }“. Der Text hat kein weiteres Wort.
       *[other] „{ $extract }“. Es hat { $kept } der { $n } Wörter ausgewählt und allein danach entschieden. Die übrigen Wörter wirken nur über diese Auswahl.
    }
rationale-later-heading = Nachträglich gefunden:
