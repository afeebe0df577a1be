"""How small a group of cases may be."""

#: Readers see no figure about fewer cases than this, which would be noise and could identify them.
MIN_GROUP_SIZE = 5
