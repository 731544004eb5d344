version: v2
lint:
  use:
    - STANDARD
    - COMMENTS
breaking:
  use:
    - FILE
  ignore:
    - hearts/internal/v1/bus.proto # none of it is stored, and releases that differ in it do not run side by side
