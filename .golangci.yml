version: "2"
linters:
  default: standard
  enable: [copyloopvar, errorlint, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    errcheck:
      # These return the diagnostic that Args.Errorf has recorded already.
      exclude-functions:
        - (*github.com/cleave/cleave/render/internal/diag.Diagnostic).Hintf
        - (*github.com/cleave/cleave/render/internal/diag.Diagnostic).Suggest
    misspell:
      locale: UK
      mode: restricted
      ignore-rules: [color, center]
    revive:
      rules:
        - name: exported
        - name: package-comments
        - name: indent-error-flow
        - name: receiver-naming
        - name: unused-parameter
        - name: var-naming
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
run:
  allow-parallel-runners: true
