"""From loose prose to plainer text. It is tried when a text is refused as it stands."""
