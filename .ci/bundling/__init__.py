"""The recipes behind `.ci/package` and `.ci/test-windows`. docs/install.md says what they make."""
