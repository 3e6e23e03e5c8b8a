# yaml-language-server: $schema=../schemas/suite.schema.json
#
# The first run uses the model and stores its episodes in suite.episodes. Later runs replay them.
#   PASSWORD=anything ishift test examples/suite.yaml --device virtual --html report.html
name: Virtual phone
variables:
  EMAIL: ada@example.com
secrets: [PASSWORD]
timeout: 180

tests:
  - name: Open Maps
    tags: [smoke]
    goals: open maps
    expect:
      app: com.google.android.apps.maps

  - name: Find the battery saver
    setup:
      launch: com.android.settings
    goals: tap "Battery"
    expect:
      text: Battery Saver

  - name: Sign in
    tags: [smoke, account]
    setup:
      clear: com.google.android.gm
      launch: com.google.android.gm
    goals:
      - type "${EMAIL}" into Email
      - type "${PASSWORD}" into Password
      - tap "Next"
    expect:
      text: [Signed in, '${EMAIL}']
      no-text: Enter an email and a password
