"""The pages by which guests join with their phones."""
