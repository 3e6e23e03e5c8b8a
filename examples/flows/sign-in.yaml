# A flow in a file of its own. steps.yaml uses it, and gives it USER.
- launch: com.google.android.gm
- do: type "${USER}" into Email
- do: type "${PASSWORD}" into Password
- do: click Next
