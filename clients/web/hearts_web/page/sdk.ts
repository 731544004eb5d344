// What the page takes from packages. `make bundle`, or a build of the wheel, makes sdk.js of it.

export { create } from "@bufbuild/protobuf";
export { type Duration, durationFromMs, durationMs, type Timestamp, timestampDate, timestampFromDate, timestampMs } from "@bufbuild/protobuf/wkt";
export * from "../../../typescript/src/index.ts";
