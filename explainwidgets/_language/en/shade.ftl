# Highlighted texts and image overlays.

shade-none = no effect
shade-region = Region { $number }: { $effect }
shade-regions = The image's regions, coloured by their effect
shade-original = The original image
