shade-none = sin efecto
shade-region = Zona { $number }: { $effect }
shade-regions = Las zonas de la imagen, coloreadas según su efecto
shade-original = La imagen original
