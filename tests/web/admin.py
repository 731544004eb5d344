"""The operator, who acts on a system while a test holds its page open."""

from uuid import uuid4

import grpc
from google.protobuf.message_factory import GetMessageClass

from hearts.v1 import admin_service_pb2
from hearts.v1.admin_service_pb2_grpc import AdminServiceStub
from hearts_launcher.folder import DataFolder

_METHODS = admin_service_pb2.DESCRIPTOR.services_by_name["AdminService"].methods_by_name


def administer(system, method, **fields):
    request = GetMessageClass(_METHODS[method].input_type)(**fields)
    if hasattr(request, "request_id"):
        request.request_id = str(uuid4())
    key = DataFolder(system.data).secret("operator_key")
    with grpc.insecure_channel(system.address) as channel:
        return getattr(AdminServiceStub(channel), method)(
            request, metadata=[("authorization", f"Bearer {key}")]
        )
