"""Calls an emulator's gRPC service with the client that android-env generated from the emulator's proto file."""

import hashlib
import json
import sys

import grpc
from android_env.proto import emulator_controller_pb2 as messages
from android_env.proto import emulator_controller_pb2_grpc as services

port, token, x, y = sys.argv[1:]
options = [("grpc.enable_http_proxy", 0)]
stub = services.EmulatorControllerStub(grpc.insecure_channel(f"127.0.0.1:{port}", options))
metadata = [("authorization", f"Bearer {token}")]
RGBA = messages.ImageFormat.RGBA8888


def describe(image: messages.Image) -> dict[str, object]:
    return {
        "size": [image.format.width, image.format.height],
        "rotation": image.format.rotation.rotation,
        "md5": hashlib.md5(image.image).hexdigest(),
        "hasDate": image.timestampUs > 0,
    }


def refusal() -> str | None:
    try:
        stub.getScreenshot(messages.ImageFormat())
    except grpc.RpcError as error:
        return str(error.code().name)
    return None


stream = stub.streamScreenshot(messages.ImageFormat(format=RGBA), metadata=metadata)
before = next(stream)
for pressure in (1, 0):
    touch = messages.Touch(x=int(x), y=int(y), identifier=0, pressure=pressure)
    stub.sendTouch(messages.TouchEvent(touches=[touch]), metadata=metadata)
after = next(stream)
stream.cancel()
small = stub.getScreenshot(messages.ImageFormat(format=RGBA, width=200, height=200), metadata=metadata)
png = stub.getScreenshot(messages.ImageFormat(), metadata=metadata)

result = {"before": describe(before), "after": describe(after), "small": describe(small)["size"]}
print(json.dumps({**result, "png": png.image[1:4].decode(), "refusal": refusal()}))
