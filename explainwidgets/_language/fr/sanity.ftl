sanity-copy =
    { $copy ->
        [given] le modèle fourni pour comparaison
        [weights] une copie du modèle aux poids aléatoires
       *[shuffled] une copie du modèle entraînée sur des résultats mélangés
    }
sanity-copy-capital =
    { $copy ->
        [given] Le modèle fourni pour comparaison
        [weights] Une copie du modèle aux poids aléatoires
       *[shuffled] Une copie du modèle entraînée sur des résultats mélangés
    }
sanity-failed = Avec { $methods }, { sanity-copy } obtient à peu près les mêmes raisons. Elles reflètent les données ou la conception du modèle, pas ce qu’il a appris. Ne les transmettez pas : essayez une autre méthode, et vérifiez comment le modèle a été entraîné.
sanity-same-parts = { sanity-copy-capital } obtient d’autres raisons. Mais avec { $methods }, à peu près les mêmes { sanity-parts } ressortent : fiez-vous au sens de leur effet, et non à leur mise en évidence.
sanity-passed = { sanity-copy-capital } obtient d’autres raisons, comme il se doit.
sanity-parts = { noun-parts }
sanity-similarity = Similarité des effets
sanity-sizes = Similarité de leur ampleur
sanity-agreement = Concordance
sanity-note = Sur { noun-n-cases }. Une similarité de 1 signifie le même ordre, et 0 aucun lien. Ici, plus c’est bas, mieux c’est.
