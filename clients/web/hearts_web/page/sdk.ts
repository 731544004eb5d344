// What the page takes from packages. `make bundle`, or a build of the wheel, makes sdk.js of it.

export { enumToJson, equals } from "@bufbuild/protobuf";
export { DurationSchema, TimestampSchema } from "@bufbuild/protobuf/wkt";
export * from "../../../typescript/src/index.ts";
