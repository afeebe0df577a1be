about-title = À propos de ce rapport
about-guide = Comment le lire
about-model = Modèle
about-pipeline = { $model }, après { $steps }
about-reference = Données de référence
about-explained = Cas expliqués
about-none-shown = { noun-n-cases }, dont aucun n’est affiché
about-features = Variables
about-hidden = Valeurs masquées
about-classes = Classes expliquées
about-likeliest =
    { $task ->
        [score] pour chaque cas, les { $kept } mieux notées sur { $n } et la classe réelle
       *[class] pour chaque cas, les { $kept } plus probables sur { $n } et la classe réelle
    }
about-what-if = Réponses aux « Et si… ? »
about-not-kept = non conservées
about-threshold = Seuil
about-shortened = Calculs écourtés
about-few-stand-ins = Des valeurs de Shapley sont données pour { $done } des { $n } cas qui n’auraient sinon aucune raison, le maximum possible en { $seconds } secondes.
about-few-pairs = Des paires ont été cherchées pour { $done } des { $n } cas qui en ont besoin, le maximum possible en { $seconds } secondes.
about-few-rationales = De courts extraits ont été trouvés pour les { $done } premiers textes sur { $n }, le maximum possible en { $seconds } secondes.
about-left-out = Omis
about-no-model = Ce rapport a été produit à partir d’explications enregistrées, sans le modèle. Il ne montre donc ni réponses pour d’autres valeurs, ni effets de paires, ni courts extraits, ni contrôles.
about-inputs = Réglages des entrées
about-given = (fourni)
about-method =
    { $route ->
       *[model] { $settings }, en appelant le modèle
        [trees] { $settings }, en lisant les arbres du modèle
    }
about-language = Langue
about-translated = Les textes intégrés ont été traduits de l’anglais par un modèle de langage.
about-seed = Graine aléatoire
about-versions = Versions
