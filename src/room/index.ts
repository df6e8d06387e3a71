export { defineActivity, refuse } from './activity.ts';
export type {
  Activity,
  AnyActivity,
  Context,
  Item,
  Mark,
  Refused,
  ReportContext,
  ResultRow,
  Round,
} from './activity.ts';
export type { Annotation, AnnotationChange } from './annotation.ts';
export { defineService } from './service.ts';
export type { Caller, Service, ServiceHost, ServiceSocket, SocketHandlers } from './service.ts';
