related-skipped = Il faut au moins { $n } cas dans les données d’entraînement.
related-scope = Seules les paires comprenant l’une des { $n } variables les plus influentes ont été contrôlées.
related-passed = Aucune paire de variables n’est fortement liée dans les données d’entraînement.
related-found =
    { $same ->
        [true] Dans les données d’entraînement, l’une des variables { $first } et { $second } se déduit de l’autre.
       *[false] Dans les données d’entraînement, les variables { $first } et { $second } sont fortement liées.
    } { $credit ->
        [none] Aucune n’a d’effet à elle seule, mais elles peuvent compter ensemble.
        [taken] { $first } reçoit presque tout leur effet, et vaut peut-être pour les deux.
       *[shared] Les deux ont un effet : aucune ne doit donc être lue isolément.
    }
related-count = Au total, { $n } paires sont fortement liées.
related-next = Si elles figurent ensemble parmi les raisons d’un cas, comptez-les comme une seule raison.
related-other = Liée à
related-strength = Force
related-shares = Leurs parts de l’effet total
related-groups = { $first } ; { $last }
related-note = La force va de 0 à 1, et un lien est dit fort à partir de { $limit }. Groupes suggérés : { $groups }.
