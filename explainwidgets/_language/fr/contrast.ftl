contrast-title = Ce qui a changé
contrast-first = Premier groupe
contrast-second = Second groupe
contrast-training = Données d’entraînement
contrast-earlier = Cas antérieurs
contrast-these = Ces cas
contrast-pinned = Cas épinglés ({ $n })
contrast-filtered = Cas actuels ({ $n })

contrast-two-cases = La { noun-output } est de { $high } pour « { $first } » et de { $low } pour « { $second } ».
contrast-no-gap = Il n’y a pas d’écart entre les deux.
contrast-decisions = Le modèle prédit « { $name } » pour { $high } du groupe « { $first } » et { $low } du groupe « { $second } ».
contrast-shifted = Ces variables ont évolué plus que le hasard ne l’explique : { $labels }.
contrast-steady = Aucune variable n’a nettement évolué à elle seule.
contrast-mark = a évolué
contrast-line = { $label } : { $old } → { $new } ({ $size })
contrast-values = Un nombre est la médiane de son groupe. Un pourcentage après une valeur est la part du groupe qui a cette valeur.
contrast-method = L’écart est de { $size }. Ses parts s’obtiennent en donnant à un côté les valeurs de l’autre, une variable à la fois.
contrast-margin = Chacune peut être décalée de { $margin } au plus.

contrast-working = Contraste en cours
contrast-pin-case = Épingler ce cas
contrast-pin-cases = Épingler ces { noun-n-cases }
contrast-hint =
    { $pinned ->
       *[none] Épinglez un cas, ou les cas que vos filtres retiennent. Choisissez-en ensuite d’autres, pour voir pourquoi le modèle répond autrement.
        [case] Choisissez maintenant un autre cas.
        [cases] Modifiez maintenant les filtres.
    }
