shade-none = kein Einfluss
shade-region = Bereich { $number }: { $effect }
shade-regions = Die Bereiche des Bildes, nach ihrem Einfluss gefärbt
shade-original = Das Originalbild
