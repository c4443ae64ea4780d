"""The recipes behind `.ci/package` and `.ci/test-windows`. docs/building.md says what they make."""
