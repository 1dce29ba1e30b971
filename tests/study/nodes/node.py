"""`ray start`, without Ray's API server.

Even with the dashboard and usage reports off, that server asks cloud metadata addresses where it is running, and tells
Ray's makers that reports are off. No option stops it, and a study has no need of it.
"""

from ray._private import ray_constants, services
from ray._private.node import Node
from ray.scripts.scripts import main

Node.start_api_server = lambda *_, **__: None
ray_constants.ENABLE_RAY_CLUSTER = True  # the setting that keeps its children on loopback also forbids a second node
services.node_ip_address_from_perspective = lambda *_: "127.0.0.1"  # or it finds its address by a route to 8.8.8.8
main()
