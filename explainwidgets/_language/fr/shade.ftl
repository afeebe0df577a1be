shade-none = aucun effet
shade-region = Zone { $number } : { $effect }
shade-regions = Les zones de l’image, colorées selon leur effet
shade-original = L’image d’origine
