"""All that is known of older formats. The rest of the code knows only today's."""
