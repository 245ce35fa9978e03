import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  readHostEvent
} from "./formats.parse.sqlite.database.shared.js";
import {
  kindOfOperation
} from "./formats.parse.operations.shared.js";
import {
  impossibleDuration,
  impossibleShape
} from "./formats.records.shared.js";
import {
  remembered
} from "./collections.shared.js";

// src/formats/parse/sqlite/roctracer.ts
function operationReader(database, sink, firstSession = "") {
  const kindOf = remembered(kindOfOperation);
  let session = firstSession;
  return (operation) => {
    session = operation.session || session;
    const { id, correlation, agent, queue, start, durationNs, bytes, type, grid, workgroup } = operation;
    const kind = kindOf(type);
    if (kind === "copy")
      readHostEvent(database, { kind, name: type, session, thread: 0, correlation, start, durationNs, bytes }, sink);
    if (kind !== "kernel") return;
    const record = {
      line: id,
      session,
      process: session,
      thread: 0,
      correlation,
      id,
      agent,
      queue,
      symbol: operation.name || type,
      grid,
      workgroup,
      start,
      durationNs
    };
    const fault = record.symbol ? impossibleShape(record) ?? impossibleDuration(record) : "the kernel has no name";
    if (fault) sink.damaged(`${database.path}, operation ${id}`, fault);
    else sink.dispatch(record);
  };
}

export {
  operationReader
};
