# Copy this to .github/workflows/. It expects ishift in package.json, and suites in ui-tests/.
name: UI tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2]
    env:
      # The runner has no GPU, so ONNX Runtime's CUDA download is of no use.
      ONNXRUNTIME_NODE_INSTALL: skip
    steps:
      - uses: actions/checkout@v5

      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
          cache: gradle
      - name: Build the app
        run: ./gradlew assembleDebug

      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - name: Check the suites
        run: npx --no -- ishift test ui-tests --list

      # The emulator wants 7.4 GB for its data alone, which a runner may not have left.
      - name: Free disk space
        run: sudo rm -rf /usr/share/dotnet /usr/share/swift /usr/local/.ghcup /opt/hostedtoolcache/CodeQL

      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm

      - name: Run the tests
        uses: reactivecircus/android-emulator-runner@v2
        env:
          PASSWORD: ${{ secrets.TEST_PASSWORD }}
        with:
          api-level: 34
          arch: x86_64
          target: google_apis
          profile: pixel_6
          disable-animations: true
          # The action runs each line as a command of its own, so this is folded into one.
          script: >-
            npx --no -- ishift test ui-tests
            --shard ${{ matrix.shard }}/${{ strategy.job-total }}
            --frozen --retries 1 --wait 30
            --junit reports/junit.xml --html reports/report.html

      - name: Upload the reports
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: ishift-${{ matrix.shard }}
          retention-days: 7
          path: reports
