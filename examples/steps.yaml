# yaml-language-server: $schema=../schemas/suite.schema.json
#
# Every step and every gesture, on the virtual phone. Only the goals in plain words need the model.
#   PASSWORD=anything ishift test examples/steps.yaml --device virtual --html report.html
name: Every step
variables:
  TASKS: com.google.android.apps.tasks
secrets: [PASSWORD]
setup:
  clear: ${TASKS}
  launch: ${TASKS}

flows:
  add-task:
    - do: type "${TITLE}" into "New task"
    - do: click Add

tests:
  - name: Check between steps
    goals:
      - expect: { disabled: Add, field: { New task: '' } }
      - type "Eggs" into New task
      - expect: { enabled: Add, field: { New task: Eggs } }
      - tap "Add"
    expect: { exact: Eggs, disabled: Add }

  - name: Check a switch
    setup: { clear: com.android.settings, launch: com.android.settings }
    goals:
      - tap "Network & internet"
      - expect: { unchecked: Airplane mode }
      - do: click Airplane mode
    expect: { checked: Airplane mode }

  - name: Check a pattern
    goals:
      - expect: { app: '${TASKS}', matches: '^Code: \d{4}$', wait: 10 }
      - screenshot: the first page

  - name: Replace a text
    goals:
      - do: type London into "New task"
      - do: type Paris --replace
    expect: { field: { New task: Paris } }

  - name: Clear a field
    goals:
      - do: type London into "New task"
      - do: clear "New task"
    expect: { no-text: London, disabled: Add }

  - name: Delete a letter
    goals:
      - do: type Eggs into "New task"
      - do: press delete
      - do: press enter
    expect: { exact: Egg }

  - name: Tab to the next field
    setup: { clear: com.google.android.gm, launch: com.google.android.gm }
    goals:
      - do: click Password
      - do: press tab
      - do: type ada@example.com
    expect: { field: { Email: ada@example.com } }

  - name: Change the volume
    goals:
      - repeat:
          times: 3
          goals:
            - do: press volume-up
      - expect: { text: Volume 10 }
      - repeat: { times: 3, goals: { do: press volume-down } }
    expect: { text: Volume 7 }

  - name: Swipe a row away
    goals:
      - do: swipe left on Pencil
    expect: { text: Milk, no-text: Pencil }

  - name: Drag and drop
    goals:
      - do: drag Milk to Done
    expect: { exact: '1', no-text: Milk }

  - name: Double tap
    goals:
      - do: double-tap Stamps
    expect: { text: Stamps is starred }

  - name: Set a slider
    goals:
      - do: slide Effort to 70%
    expect: { text: 70% }

  - name: Scroll, hold and go back
    setup: { launch: com.android.settings }
    goals:
      - do: swipe 0.5 0.8 0.5 0.2
      - do: scroll down
      - expect: { text: About phone }
      - do: press home
      - do: long-press Maps
      - expect: { text: App info }
      - do: press back
      - do: open Maps
    expect: { app: com.google.android.apps.maps }

  - name: Read a value and type it
    goals:
      - read: { CODE: Code }
      - use: add-task
        with: { TITLE: 'Order ${CODE}' }
    expect: { exact: 'Order ${CODE}' }

  - name: Put a tip away if it comes
    goals:
      - optional: tap "Not now"
      - open-link: tasks://tip
      - optional: tap "Not now"
    expect: { text: Milk, no-text: Try reminders }

  - name: Open a link
    goals:
      - open-link: tasks://new?title=Bread&from=link
    expect: { field: { New task: Bread } }

  - name: Stop, clear and launch
    goals:
      - use: add-task
        with: { TITLE: Soap }
      - stop: ${TASKS}
      - launch: ${TASKS}
      - expect: { text: Soap }
      - clear: ${TASKS}
      - launch: ${TASKS}
    expect: { text: Milk, no-text: Soap }

  - name: Grant a permission and mock a place
    goals:
      - expect: { text: [Camera denied, Place unknown] }
      - permissions: { app: '${TASKS}', grant: camera }
      - location: 48.86, 2.35
    expect: { text: [Camera allowed, 'Place 48.86,2.35'] }

  - name: Turn the screen
    goals:
      - expect: { text: Tall }
      - orientation: landscape
    expect: { text: Wide }

  - name: Sign in with a shared flow
    goals:
      - use: flows/sign-in.yaml
        with: { USER: ada@example.com }
    expect: { text: [Signed in, ada@example.com] }
