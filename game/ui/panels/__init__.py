"""Parts of pages that several scenes share."""
