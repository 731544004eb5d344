// The API's messages, enums and services, as protobuf-es writes them.

export * from "./generated/hearts/v1/act_pb.ts";
export * from "./generated/hearts/v1/admin_service_pb.ts";
export * from "./generated/hearts/v1/advice_pb.ts";
export * from "./generated/hearts/v1/bot_service_pb.ts";
export * from "./generated/hearts/v1/errors_pb.ts";
export * from "./generated/hearts/v1/game_pb.ts";
export * from "./generated/hearts/v1/league_service_pb.ts";
export * from "./generated/hearts/v1/notification_pb.ts";
export * from "./generated/hearts/v1/player_service_pb.ts";
export * from "./generated/hearts/v1/scoring_service_pb.ts";
export * from "./generated/hearts/v1/table_service_pb.ts";
export * from "./generated/hearts/v1/tournament_service_pb.ts";
export * from "./generated/hearts/v1/update_pb.ts";
