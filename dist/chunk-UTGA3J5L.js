import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  median
} from "./chunk-7OEUPZJF.js";
import {
  durationBetween
} from "./chunk-AWCJHIDQ.js";
import {
  agentOf,
  detach,
  impossibleDuration,
  kindOfDomain,
  lineBlocks,
  nonEmpty,
  positive,
  truncated
} from "./chunk-OACDSAI6.js";
import {
  UserError
} from "./chunk-MPLRI6NH.js";
import {
  __commonJS,
  __toESM
} from "./chunk-V4V47UKI.js";

// node_modules/udsv/dist/uDSV.cjs.js
var require_uDSV_cjs = __commonJS({
  "node_modules/udsv/dist/uDSV.cjs.js"(exports) {
    "use strict";
    var comma = ",";
    var quote = '"';
    var tab = "	";
    var pipe = "|";
    var semi = ";";
    var ISO8601 = /^\d{4}-\d{2}-\d{2}(?:T\d{2}:\d{2}:\d{2}(?:\.\d{3,})?(?:Z|[-+]\d{2}:?\d{2}))?$/;
    var BOOL_RE = /^(?:t(?:rue)?|f(?:alse)?|y(?:es)?|n(?:o)?|0|1)$/i;
    var COL_DELIMS = [tab, pipe, semi, comma];
    function stripBOM(str) {
      return str.charCodeAt(0) === 65279 ? str.slice(1) : str;
    }
    function boolTrue(v) {
      let [c0, c1 = ""] = v;
      return c0 == "1" || c0 == "0" ? "1" : c0 == "t" || c0 == "f" ? c1 == "" ? "t" : "true" : c0 == "T" || c0 == "F" ? c1 == "" ? "T" : c1 == "R" || c1 === "A" ? "TRUE" : "True" : c0 == "y" || c0 == "n" ? c1 == "" ? "y" : "yes" : c0 == "Y" || c0 == "N" ? c1 == "" ? "Y" : c1 == "E" || c1 === "O" ? "YES" : "Yes" : "";
    }
    function isJSON(v) {
      if (v[0] === "[" || v[0] === "{") {
        try {
          JSON.parse(v);
          return true;
        } catch {
        }
      }
      return false;
    }
    var T_STRING = "s";
    var T_DATE = "d";
    var T_TIME = "t";
    var T_NUMBER = "n";
    var T_JSON = "j";
    var T_BOOLEAN = "b";
    function guessType(ci, rows) {
      let row = rows.findLast(
        (r) => r[ci] !== "" && r[ci] !== "null" && r[ci] !== "Null" && r[ci] !== "NULL" && r[ci] !== "NaN" && r[ci] !== "undefined" && r[ci] !== "Undefined" && r[ci] !== "UNDEFINED"
      );
      let t = T_STRING;
      if (row != null) {
        let v = row[ci];
        t = ISO8601.test(v) ? T_DATE : +v === +v ? T_NUMBER : BOOL_RE.test(v) ? T_BOOLEAN + ":" + boolTrue(v) : isJSON(v) ? T_JSON : t;
      }
      return t;
    }
    var toJSON = JSON.stringify;
    var onlyStrEsc = (v) => typeof v === "string" ? toJSON(v) : v;
    function getValParseExpr(ci, col) {
      let { type, parse: parse2, repl } = col;
      let rv = `r[${ci}]`;
      let parseExpr = parse2 != null ? `c[${ci}].parse(${rv})` : type === T_DATE ? `new Date(${rv})` : type === T_TIME ? `Date.parse(${rv})` : type === T_JSON ? `JSON.parse(${rv})` : type === T_NUMBER ? `+${rv}` : type[0] === T_BOOLEAN ? `${rv} === ${toJSON(type.slice(2))} ? true : false` : rv;
      let nanExpr = repl.NaN !== void 0 && type === T_NUMBER ? `${rv} === 'NaN' ? ${onlyStrEsc(repl.NaN)} : ` : "";
      let nullExpr = repl.null !== void 0 ? `${rv} === 'null' || ${rv} === 'NULL' ? ${onlyStrEsc(repl.null)} : ` : "";
      let emptyExpr = repl.empty !== void 0 ? `${rv} === '' ? ${onlyStrEsc(repl.empty)} : ` : "";
      return `${emptyExpr} ${nullExpr} ${nanExpr} ${parseExpr}`;
    }
    var segsRe = /\w+(?:\[|\]?[\.\[]?|$)/gm;
    function genToTypedRow(cols, objs = false, deep = false) {
      let buf = "";
      if (objs && deep) {
        let tplObj = {};
        let colIdx = 0;
        let paths = cols.map((c) => c.name.replace(/\.(\d+)\.?/gi, "[$1]"));
        do {
          let path = paths.shift();
          let segs = /\s/.test(path) ? [path] : [...path.matchAll(segsRe)].flatMap((m) => m.map((m2) => m2.replace("]", "")));
          let node = tplObj;
          do {
            let seg = segs.shift();
            let key = seg;
            let endChar = seg.at(-1);
            let hasKids = endChar == "." || endChar == "[";
            if (hasKids) {
              key = seg.slice(0, -1);
              let nextNode = node[key] ?? (endChar == "." ? {} : []);
              node = node[key] = nextNode;
            } else
              node[key] = `\xA6${colIdx}\xA6`;
          } while (segs.length > 0);
          colIdx++;
        } while (paths.length > 0);
        buf = toJSON(tplObj).replace(/"¦(\d+)¦"/g, (m, ci) => getValParseExpr(+ci, cols[+ci]));
      } else {
        if (!objs && cols.every((c) => c.type === T_STRING))
          buf = "r";
        else {
          buf = objs ? "{" : "[";
          cols.forEach((col, ci) => {
            buf += objs ? `${toJSON(col.name)}:` : "";
            let parseVal = getValParseExpr(ci, col);
            buf += `${parseVal},`;
          });
          buf += objs ? "}" : "]";
        }
      }
      return new Function("c", `return r => (${buf});`)(cols);
    }
    function inferSchema2(csvStr, opts, maxRows) {
      let {
        header: headerFn,
        col: colDelim,
        row: rowDelim,
        encl: colEncl,
        esc: escEncl,
        //	omit,  // #comments and empty lines (ignore:), needs callback for empty and comments?
        trim = false
      } = opts ?? {};
      headerFn ??= (firstRows2) => [firstRows2[0]];
      maxRows ??= 10;
      csvStr = stripBOM(csvStr);
      const rowRE = new RegExp(`(.*)(${rowDelim ?? "\r\n|\r|\n"})`);
      const firstRowMatch = csvStr.match(rowRE);
      const firstRowStr = firstRowMatch[1];
      rowDelim ??= firstRowMatch[2];
      colDelim ??= COL_DELIMS.find((delim) => firstRowStr.indexOf(delim) > -1) ?? comma;
      const schema = {
        skip: 1,
        // how many header rows to skip
        col: colDelim,
        row: rowDelim,
        encl: colEncl,
        esc: escEncl,
        trim,
        cols: []
      };
      const _maxCols = firstRowStr.split(colDelim).length;
      const firstRows = [];
      parse(csvStr, schema, 0, (row) => {
        firstRows.push(row);
        return firstRows.length < maxRows;
      }, true, _maxCols);
      let headerRows = headerFn(firstRows) ?? [];
      let skip = schema.skip = headerRows.length;
      let colNames = headerRows.find((row) => row != null) ?? [...Array(firstRows[0].length).keys()];
      firstRows.splice(0, skip);
      colNames.forEach((colName, colIdx) => {
        let type = guessType(colIdx, firstRows);
        let col = {
          name: colName,
          type,
          // this could be type-dependant (e.g. {empty: 0, null: 0, NaN: NaN} for numbers)
          repl: {
            empty: null,
            NaN: void 0,
            null: void 0
          }
        };
        schema.cols.push(col);
      });
      return schema;
    }
    function initParser2(schema) {
      let { skip, cols } = schema;
      let _toStr = null;
      let _toArr = null;
      let _toObj = null;
      let _toDeep = null;
      let _toObjS = null;
      let streamState = 0;
      let streamParse = null;
      let streamCb = null;
      let prevUnparsed = "";
      let buf = null;
      function reset() {
        streamState = 0;
        prevUnparsed = "";
        streamParse = streamCb = buf = null;
      }
      let accum = (row, buf2, add) => {
        add(buf2, row);
        return true;
      };
      let initRows = () => [];
      let initCols = () => cols.map((c) => []);
      let addRow = (buf2, row) => {
        buf2.push(row);
      };
      let addCol = (buf2, row) => {
        for (let i = 0; i < cols.length; i++)
          buf2[i].push(row[i]);
      };
      function gen(accInit, accAppend, genConvertRow) {
        let convertRow = null;
        return (csvStr, cb = accum) => {
          convertRow ??= genConvertRow();
          let _skip = buf == null ? skip : 0;
          buf ??= accInit();
          let out = buf;
          let withEOF = streamState === 0 || streamState === 2;
          let halted = false;
          if (Array.isArray(csvStr)) {
            for (let i = 0; i < csvStr.length; i++) {
              let row = csvStr[i];
              let res = cb(convertRow(row), out, accAppend);
              if (res === false) {
                halted = true;
                break;
              }
            }
          } else
            [prevUnparsed, halted] = parse(csvStr, schema, _skip, (row) => cb(convertRow(row), out, accAppend), withEOF);
          if (halted && streamState !== 0)
            reset();
          if (withEOF)
            buf = null;
          return out;
        };
      }
      const _toStrGen = () => {
        _toStr ??= (row) => row;
        return _toStr;
      };
      const _toArrGen = () => {
        _toArr ??= genToTypedRow(cols, false, false);
        return _toArr;
      };
      const stringArrs = gen(initRows, addRow, _toStrGen);
      const stringObjs = gen(initRows, addRow, () => {
        _toObjS ??= genToTypedRow(cols.map((col) => ({
          ...col,
          type: "s",
          repl: {
            ...col.repl,
            empty: void 0
          }
        })), true, false);
        return _toObjS;
      });
      const typedArrs = gen(initRows, addRow, _toArrGen);
      const typedObjs = gen(initRows, addRow, () => {
        _toObj ??= genToTypedRow(cols, true, false);
        return _toObj;
      });
      const typedDeep = gen(initRows, addRow, () => {
        _toDeep ??= genToTypedRow(cols, true, true);
        return _toDeep;
      });
      const typedCols = gen(initCols, addCol, _toArrGen);
      const stringCols = gen(initCols, addCol, _toStrGen);
      return {
        schema,
        stringArrs,
        stringObjs,
        stringCols,
        typedArrs,
        typedObjs,
        typedDeep,
        typedCols,
        chunk(csvStr, parse2 = stringArrs, cb = accum) {
          streamParse ??= parse2;
          streamCb ??= cb;
          streamState = 1;
          streamParse(prevUnparsed + csvStr, streamCb);
        },
        end() {
          streamState = 2;
          let out = streamParse(prevUnparsed, streamCb);
          reset();
          return out;
        }
      };
    }
    function parse(csvStr, schema, skip = 0, each = () => true, withEOF = true, _maxCols) {
      csvStr = stripBOM(csvStr);
      let {
        row: rowDelim,
        col: colDelim,
        encl: colEncl,
        esc: escEncl,
        trim
      } = schema;
      colEncl ??= csvStr.indexOf(quote) > -1 ? quote : "";
      escEncl ??= colEncl;
      let replEsc = `${escEncl}${colEncl}`;
      let numCols = _maxCols ?? schema.cols.length;
      let _probe = _maxCols != null;
      let rowDelimLen = rowDelim.length;
      let colDelimLen = colDelim.length;
      let colEnclChar = colEncl.charCodeAt(0);
      let escEnclChar = escEncl.charCodeAt(0);
      let rowDelimChar = rowDelim.charCodeAt(0);
      let colDelimChar = colDelim.charCodeAt(0);
      let spaceChar = 32;
      let out = ["", false];
      let pos = 0;
      let endPos = csvStr.length - 1;
      let linePos = 0;
      let rowTpl = Array(numCols).fill("");
      let row = rowTpl.slice();
      let colIdx = 0;
      let lastColIdx = numCols - 1;
      let filledColIdx = -1;
      if (colEncl === "") {
        while (pos <= endPos) {
          if (colIdx === lastColIdx) {
            let pos2 = csvStr.indexOf(rowDelim, pos);
            if (pos2 === -1) {
              if (!withEOF)
                break;
              pos2 = endPos + 1;
            }
            let s = csvStr.slice(pos, pos2);
            row[colIdx] = trim ? s.trim() : s;
            if (--skip < 0) {
              if (each(row) === false) {
                out[1] = true;
                return out;
              }
            }
            row = rowTpl.slice();
            colIdx = 0;
            filledColIdx = -1;
            pos = pos2 + rowDelimLen;
            linePos = pos;
          } else {
            if (colIdx === 0 && csvStr.charCodeAt(pos) === rowDelimChar) {
              pos += rowDelimLen;
            } else {
              let pos2 = csvStr.indexOf(colDelim, pos);
              if (pos2 === -1) {
                if (!withEOF)
                  break;
              }
              let s = csvStr.slice(pos, pos2);
              row[colIdx] = trim ? s.trim() : s;
              pos = pos2 + colDelimLen;
              filledColIdx = colIdx++;
            }
          }
        }
        if (--skip < 0 && withEOF && colIdx === lastColIdx && filledColIdx > -1)
          each(row);
        out[0] = !withEOF ? csvStr.slice(linePos) : "";
        return out;
      }
      const takeToCommaOrEOL = _probe ? new RegExp(`[^${colDelim}${rowDelim}]+`, "my") : null;
      let inCol = 0;
      let v = "";
      let c = 0;
      let pos0 = pos;
      while (pos <= endPos) {
        c = csvStr.charCodeAt(pos);
        if (inCol === 0) {
          if (c === colEnclChar) {
            inCol = 2;
            pos += 1;
            pos0 = pos;
            if (pos > endPos)
              break;
            c = csvStr.charCodeAt(pos);
          } else if (c === colDelimChar || c === rowDelimChar) {
            if (c === rowDelimChar && colIdx === 0) {
              pos += rowDelimLen;
              continue;
            }
            row[colIdx] = v;
            filledColIdx = colIdx;
            colIdx += 1;
            pos += 1;
            v = "";
            if (c === rowDelimChar) {
              if (_probe && filledColIdx < lastColIdx && linePos === 0) {
                row.length = rowTpl.length = filledColIdx + 1;
                lastColIdx = filledColIdx;
              }
              if (--skip < 0) {
                if (each(row) === false) {
                  out[1] = true;
                  return out;
                }
              }
              row = rowTpl.slice();
              colIdx = 0;
              filledColIdx = -1;
              pos += rowDelimLen - 1;
              linePos = pos;
            }
            if (pos > endPos)
              break;
          } else {
            if (trim && c === spaceChar) {
              while (c === spaceChar)
                c = csvStr.charCodeAt(++pos);
            } else
              inCol = 1;
          }
        }
        if (inCol === 2) {
          let shouldRep = false;
          let posTo = 0;
          while (true) {
            if (c === colEnclChar) {
              if (colEnclChar === escEnclChar) {
                if (pos + 1 > endPos) {
                  posTo = pos;
                  pos = endPos + 1;
                  break;
                }
                let cNext = csvStr.charCodeAt(pos + 1);
                if (cNext === colEnclChar) {
                  pos += 2;
                  shouldRep = true;
                  if (pos > endPos)
                    break;
                  c = csvStr.charCodeAt(pos);
                } else {
                  inCol = 0;
                  posTo = pos;
                  pos += 1;
                  break;
                }
              } else {
                let cPrev = csvStr.charCodeAt(pos - 1);
                if (cPrev === escEnclChar) {
                  pos += 1;
                  shouldRep = true;
                  if (pos > endPos)
                    break;
                  c = csvStr.charCodeAt(pos);
                } else {
                  inCol = 0;
                  posTo = pos;
                  pos += 1;
                  break;
                }
              }
            } else {
              let pos2 = csvStr.indexOf(colEncl, pos);
              if (pos2 === -1) {
                pos = endPos + 1;
                break;
              }
              pos = pos2;
              c = colEnclChar;
            }
          }
          if (inCol === 0 || pos > endPos) {
            v = shouldRep ? csvStr.slice(pos0, posTo).replaceAll(replEsc, colEncl) : csvStr.slice(pos0, posTo);
          }
        } else if (inCol === 1) {
          if (c === colDelimChar || c === rowDelimChar) {
            if (c === rowDelimChar && colIdx === 0) {
              pos += rowDelimLen;
              continue;
            }
            row[colIdx] = v;
            filledColIdx = colIdx;
            colIdx += 1;
            pos += 1;
            v = "";
            if (c === rowDelimChar) {
              if (_probe && filledColIdx < lastColIdx && linePos === 0) {
                row.length = rowTpl.length = filledColIdx + 1;
                lastColIdx = filledColIdx;
              }
              if (--skip < 0) {
                if (each(row) === false) {
                  out[1] = true;
                  return out;
                }
              }
              row = rowTpl.slice();
              colIdx = 0;
              filledColIdx = -1;
              pos += rowDelimLen - 1;
              linePos = pos;
            }
            inCol = 0;
          } else {
            if (_probe) {
              takeToCommaOrEOL.lastIndex = pos;
              let m = takeToCommaOrEOL.exec(csvStr)[0];
              v = m;
              pos += m.length;
            } else {
              let pos2 = csvStr.indexOf(colIdx === lastColIdx ? rowDelim : colDelim, pos);
              if (pos2 === -1)
                pos2 = endPos + 1;
              let s = csvStr.slice(pos, pos2);
              v = trim ? s.trim() : s;
              pos = pos2;
            }
          }
        }
      }
      if (withEOF && colIdx === lastColIdx) {
        row[colIdx] = v;
        if (--skip < 0)
          each(row);
        inCol = 0;
      }
      let partial = !withEOF && (inCol !== 0 || (filledColIdx === -1 ? v !== "" : (
        // partial first col OR
        filledColIdx < lastColIdx
      )));
      out[0] = partial ? csvStr.slice(linePos) : "";
      return out;
    }
    exports.inferSchema = inferSchema2;
    exports.initParser = initParser2;
  }
});

// src/formats/table.ts
var import_udsv = __toESM(require_uDSV_cjs(), 1);
var Header = class {
  constructor(names) {
    this.names = names;
    this.keys = names.map((name) => name.toLowerCase());
  }
  names;
  keys;
  /** The column with the first of these lower-case names that exists, or -1. */
  find(...names) {
    return names.map((name) => this.keys.indexOf(name)).find((at) => at >= 0) ?? -1;
  }
  has(...names) {
    return this.find(...names) >= 0;
  }
};
var WRONG_COLUMNS = "the row does not have the columns of the header, as when two GPUs write at once";
var HOLDS_OTHER_CELLS = /,\d+,"|",\d+,|","/;
var ENDS_A_ROW = /\d{6}"?,"?\d{6}/;
var MAX_TEXT_LINES = 100;
function parserFor(headerLine) {
  const schema = (0, import_udsv.inferSchema)(`${headerLine}
`, { encl: '"' });
  const header = new Header(schema.cols.map(({ name }) => name.trim()));
  return { header, parser: (0, import_udsv.initParser)(Object.assign(schema, { skip: 0 })) };
}
function headerOf(head) {
  const line = /^\s*(\S[^\r\n\0]*[,;\t][^\r\n]*)/.exec(head)?.[1];
  try {
    return line === void 0 ? void 0 : parserFor(line).header;
  } catch {
    return void 0;
  }
}
var TableReader = class {
  constructor(header, parser, rows, damaged) {
    this.header = header;
    this.parser = parser;
    this.rows = rows;
    this.damaged = damaged;
    this.width = header.names.length;
  }
  header;
  parser;
  rows;
  damaged;
  width;
  /** The lines so far of a row whose text is still open. */
  open;
  readBlock({ text, firstLine, lineCount }) {
    const parsed = this.open ? [] : this.parser.stringArrs(text);
    const isAligned = parsed.length === lineCount;
    let lines;
    for (let at = 0; at < lineCount; at++) {
      const cells = isAligned && !this.open ? parsed[at] : void 0;
      if (cells && this.isWellFormed(cells) && this.rows.read(cells, firstLine + at) === void 0) continue;
      lines ??= text.split("\n");
      this.readLine(lines[at] ?? "", firstLine + at);
    }
  }
  /** The line on which a row was left unfinished, if one was. */
  get unfinishedLine() {
    return this.open?.line;
  }
  isWellFormed(cells) {
    return cells.length === this.width && !cells[this.rows.textColumn ?? -1]?.includes('"');
  }
  readLine(latest, latestLine) {
    const text = this.open ? `${this.open.text}
${latest}` : latest;
    const line = this.open?.line ?? latestLine;
    this.open = void 0;
    if (/^[\s,;"]*$/.test(text)) return;
    const [parsed] = this.parser.stringArrs(`${text}
`);
    if (parsed?.every((cell, at) => cell.trim() === this.header.names[at])) return;
    const parsedReason = parsed && this.isWellFormed(parsed) ? this.rows.read(parsed, line) : WRONG_COLUMNS;
    if (parsedReason === void 0) return;
    const counted = this.countFromBothEnds(text);
    if (counted && this.rows.read(counted, line) === void 0) return;
    const mayGoOn = this.rows.textSpansLines && latestLine - line < MAX_TEXT_LINES && !ENDS_A_ROW.test(latest);
    if (mayGoOn && text.includes('"')) this.open = { text, line };
    else this.damaged(line, parsed?.at(-1)?.includes(",") ? WRONG_COLUMNS : parsedReason);
  }
  countFromBothEnds(row) {
    const { textColumn } = this.rows;
    const pieces = row.split(this.parser.schema.col);
    if (textColumn === void 0 || pieces.length < this.width) return void 0;
    const end = pieces.length - (this.width - textColumn - 1);
    const text = /^"(.*)"$/s.exec(pieces.slice(textColumn, end).join(this.parser.schema.col))?.[1];
    if (text === void 0 || HOLDS_OTHER_CELLS.test(text)) return void 0;
    const unquote = (cell) => cell.replace(/^"(.*)"$/, "$1");
    const unescaped = text.replaceAll('""', "").includes('"') ? text : text.replaceAll('""', '"');
    return [...pieces.slice(0, textColumn).map(unquote), unescaped, ...pieces.slice(end).map(unquote)];
  }
};
async function readTable(path, readerFor, damaged) {
  let table;
  let isLastLine = false;
  for await (const block of lineBlocks(path)) {
    isLastLine = block.isUnterminated;
    if (table) {
      table.readBlock(block);
      continue;
    }
    const lines = block.text.split("\n");
    const skipped = lines.findIndex((line) => line.trim() !== "") + 1;
    if (skipped === 0) continue;
    const { header, parser } = parserFor(lines[skipped - 1] ?? "");
    table = new TableReader(header, parser, readerFor(header), (line, reason) => {
      if (isLastLine) throw truncated(`${path}:${line}`);
      damaged(`${path}:${line}`, reason);
    });
    const rest = { firstLine: block.firstLine + skipped, lineCount: block.lineCount - skipped };
    table.readBlock({ ...block, ...rest, text: lines.slice(skipped).join("\n") });
  }
  if (table?.unfinishedLine) throw truncated(`${path}:${table.unfinishedLine}`);
}
function numberAt(cells, column) {
  const cell = column < 0 ? void 0 : cells[column];
  return cell ? Number(cell) : Number.NaN;
}

// src/formats/machine-tables.ts
var isAgentTable = (header) => header.has("agent_type") && header.has("node_id");
var isSystemTable = (header) => header.has("gpu_arch", "gpu_soc");
var isCeilingsTable = (header) => header.has("hbmbw");
async function readRows(path) {
  const rows = [];
  await readTable(
    path,
    ({ names }) => ({
      read: (cells) => void rows.push(Object.fromEntries(names.map((name, at) => [name.toLowerCase(), cells[at]])))
    }),
    (place, reason) => {
      throw new UserError(`${place}: ${reason}. Copy the file again, or remove it to go without.`);
    }
  );
  return rows;
}
async function readAgentTable(path, sink) {
  const gpus = (await readRows(path)).filter((row) => row.agent_type?.toUpperCase() === "GPU");
  gpus.forEach((row, index) => {
    sink.agent(
      agentOf(row, [`Agent ${row.logical_node_id}`, `${row.node_id}`, `GPU ${index}`, `Agent ${row.node_id}`])
    );
  });
}
async function readSystemTable(path, sink) {
  const [row = {}] = await readRows(path);
  sink.environment({
    target: nonEmpty(row.gpu_arch ?? row.gpu_soc),
    deviceId: positive(row.gpu_chip_id ?? row.chip_id),
    computeUnits: positive(row.cu_per_gpu ?? row.numcu),
    xcds: positive(row.num_xcd),
    clockMHz: positive(row.max_sclk ?? row.sclk),
    product: nonEmpty(row.gpu_model ?? row.name)?.toUpperCase(),
    rocm: nonEmpty(row.rocm_version ?? row.host_rocmver)
  });
}
var BANDWIDTH_COLUMNS = { hbm: "hbmbw", l2: "l2bw", l1: "l1bw", lds: "ldsbw" };
var THROUGHPUT_COLUMNS = {
  FMA_F16: "fp16flops",
  FMA_F32: "fp32flops",
  FMA_F64: "fp64flops",
  INT32: "i32ops",
  INT64: "i64ops",
  MFMA_MOPS_F6F4: "mfmaf4flops",
  MFMA_MOPS_F8: "mfmaf8flops",
  MFMA_MOPS_F16: "mfmaf16flops",
  MFMA_MOPS_BF16: "mfmabf16flops",
  MFMA_MOPS_F32: "mfmaf32flops",
  MFMA_MOPS_F64: "mfmaf64flops",
  MFMA_MOPS_I8: "mfmai8ops"
};
async function readCeilings(path) {
  const rows = await readRows(path);
  const measured = (columns) => Object.fromEntries(
    Object.entries(columns).flatMap(([name, column]) => {
      const values = rows.flatMap((row) => positive(row[column]) ?? []);
      return values.length > 0 ? [[name, median(values)]] : [];
    })
  );
  const ceilings = { bandwidth: measured(BANDWIDTH_COLUMNS), throughput: measured(THROUGHPUT_COLUMNS) };
  if (ceilings.bandwidth.hbm) return ceilings;
  throw new UserError(
    `${path} holds no HBMBw figure. Ceilings come from the roofline.csv that rocprof-compute writes.`
  );
}

// src/formats/dispatch-table.ts
var axes = (name) => ["x", "y", "z"].map((axis) => `${name}_${axis}`);
var COLUMNS = {
  symbol: ["kernel_name", "kernelname"],
  id: ["dispatch_id", "index"],
  agent: ["agent_id", "gpu_id", "gpu-id"],
  session: ["guid"],
  process: ["guid", "application", "process_id", "pid"],
  thread: ["thread_id", "tid"],
  correlation: ["correlation_id"],
  grid: ["grid_size", "grd"],
  workgroup: ["workgroup_size", "wgr"],
  ldsBytes: ["lds_block_size", "group_segment_size", "lds_per_workgroup", "lds"],
  scratchBytes: ["scratch_size", "private_segment_size", "scratch_per_workitem", "scr"],
  vgprs: ["vgpr_count", "arch_vgpr", "vgpr"],
  agprs: ["accum_vgpr_count", "accum_vgpr"],
  sgprs: ["sgpr_count", "sgpr"],
  start: ["start_timestamp", "beginns"],
  end: ["end_timestamp", "endns"],
  counter: ["counter_name"],
  value: ["counter_value"]
};
var NOT_A_COUNTER = new RegExp(
  `^(${Object.values(COLUMNS).flat().join("|")}|queue[-_]\\w+|stream_id|kernel_id|wave_size|obj|sig|fbar|xcc_index|node|dispatchns|completens|duration(ns)?)([_.]\\d+)?$`,
  "i"
);
function isDispatchTable(header) {
  if (header.has("total_ops")) return false;
  return header.has(...COLUMNS.symbol) && header.has(...COLUMNS.grid, "grid_size_x", ...COLUMNS.start);
}
function profilerOf(header) {
  if (header.has("obj", "kernelname")) return "rocprof";
  return header.has("kernel_id", "agent_id", "counter_name") ? "rocprofv3" : "rocprofv2";
}
function counterNameOf(heading) {
  if (!heading.includes("_")) return heading;
  return heading.toUpperCase().replace(/_(SUM|AVR|MIN|MAX|EXPAND)$/, (suffix) => suffix.toLowerCase());
}
function dispatchParser(header, at) {
  const sizeColumns = (whole, name) => whole >= 0 ? [whole] : axes(name).map((axis) => header.find(axis)).filter((column) => column >= 0);
  const gridColumns = sizeColumns(at.grid, "grid_size");
  const workgroupColumns = sizeColumns(at.workgroup, "workgroup_size");
  const product = (cells, columns) => columns.reduce((size, column) => size * numberAt(cells, column), Math.sign(columns.length));
  const textAt = (cells, column) => column < 0 ? "" : cells[column] ?? "";
  const known = (cells, column) => {
    const value = numberAt(cells, column);
    return value >= 0 ? value : void 0;
  };
  const isTimed = at.start >= 0 && at.end >= 0;
  return (cells, line) => {
    const record = {
      line,
      session: textAt(cells, at.session),
      process: textAt(cells, at.process),
      thread: known(cells, at.thread) ?? 0,
      correlation: numberAt(cells, at.correlation),
      id: at.id < 0 ? line : numberAt(cells, at.id),
      agent: textAt(cells, at.agent),
      symbol: textAt(cells, at.symbol),
      grid: product(cells, gridColumns),
      workgroup: product(cells, workgroupColumns),
      start: numberAt(cells, at.start),
      durationNs: isTimed ? durationBetween(textAt(cells, at.start), textAt(cells, at.end)) : Number.NaN,
      vgprs: known(cells, at.vgprs),
      agprs: known(cells, at.agprs),
      sgprs: known(cells, at.sgprs),
      ldsBytes: known(cells, at.ldsBytes),
      scratchBytes: known(cells, at.scratchBytes)
    };
    if (record.symbol === "") return "the kernel has no name";
    const isSize = (value) => Number.isInteger(value) && value >= 0;
    if (!isSize(record.id) || !isSize(record.grid) || !isSize(record.workgroup)) {
      return "the dispatch id, grid or workgroup size is not a whole number";
    }
    return isTimed && impossibleDuration(record) || record;
  };
}
var NOT_A_VALUE = "a counter value is not a number";
function rowPerDispatch(path, header, at, sink) {
  const parse = dispatchParser(header, at);
  const isTrace = header.has("kind", "grid_size_x");
  const columns = [...header.names.entries()].filter(
    ([, name]) => !isTrace && /^[A-Za-z]\w*(\[\d+\])?$/.test(name) && !NOT_A_COUNTER.test(name)
  );
  if (columns.length === 0 && (at.start < 0 || at.end < 0)) {
    throw new UserError(
      `${path}:1: the header has neither counters nor both Start_Timestamp and End_Timestamp, so nothing was measured. Profile again with --kernel-trace (rocprof: --timestamp on).`
    );
  }
  const names = columns.map(([, name]) => counterNameOf(name));
  return {
    textColumn: at.symbol,
    read(cells, line) {
      const record = parse(cells, line);
      if (typeof record === "string") return record;
      const values = columns.map(([column]) => numberAt(cells, column));
      const isBad = (value, which) => !Number.isFinite(value) && !/^(nan|n\/a)?$/i.test(cells[columns[which]?.[0] ?? 0] ?? "");
      if (values.some(isBad)) return NOT_A_VALUE;
      sink.dispatch(record, names.length > 0 ? { names, values } : void 0);
      return void 0;
    }
  };
}
function rowPerCounter(header, at, sink) {
  const parse = dispatchParser(header, at);
  const identity = [at.id, at.process, at.start, at.end].filter((column) => column >= 0);
  let current;
  const continues = (cells, earlier) => at.id >= 0 && cells[at.symbol]?.length === earlier[at.symbol]?.length && identity.every((column) => cells[column] === earlier[column]);
  const flush = () => {
    if (current) sink.fragment(current.record, current.counters);
    current = void 0;
  };
  return {
    textColumn: at.symbol,
    flush,
    read(cells, line) {
      const name = cells[at.counter]?.trim();
      const value = numberAt(cells, at.value);
      if (!name || !Number.isFinite(value)) return NOT_A_VALUE;
      if (!current || !continues(cells, current.cells)) {
        const record = parse(cells, line);
        if (typeof record === "string") return record;
        flush();
        current = { cells, record, counters: { names: [], values: [] } };
      }
      current.counters.names.push(name);
      current.counters.values.push(value);
      return void 0;
    }
  };
}
async function readDispatchTable(path, sink) {
  let flush = () => {
  };
  const readerFor = (header) => {
    const at = Object.fromEntries(
      Object.entries(COLUMNS).map(([key, names]) => [key, header.find(...names)])
    );
    sink.environment({ profiler: profilerOf(header) });
    if (at.counter < 0 !== at.value < 0) {
      throw new UserError(
        `${path}:1: the header has only one of Counter_Name and Counter_Value. Pass the file as the profiler wrote it.`
      );
    }
    if (at.counter < 0) return rowPerDispatch(path, header, at, sink);
    const reader = rowPerCounter(header, at, sink);
    flush = reader.flush;
    return reader;
  };
  await readTable(path, readerFor, (place, reason) => sink.damaged(place, reason));
  flush();
}

// src/formats/host-table.ts
function isHostTable(header) {
  return header.has("start_timestamp") && (header.has("direction") || header.has("domain") && header.has("function"));
}
function readHostTable(path, sink) {
  const readerFor = (header) => {
    const [domain, name, session, thread, correlation, start, end] = [
      ["domain"],
      ["function", "direction"],
      ["guid"],
      ["thread_id"],
      ["correlation_id"],
      ["start_timestamp"],
      ["end_timestamp"]
    ].map((names) => header.find(...names));
    return {
      textColumn: name,
      textSpansLines: domain >= 0,
      read(cells) {
        const durationNs = durationBetween(cells[start] ?? "", cells[end] ?? "");
        if (!(durationNs >= 0)) return "the timestamps cannot be true";
        if (thread >= 0 && Number.isNaN(numberAt(cells, thread))) return "the thread id is not a number";
        const kind = domain < 0 ? "copy" : kindOfDomain(cells[domain] ?? "");
        if (!kind) return void 0;
        sink.hostEvent({
          kind,
          name: cells[name] ?? "",
          session: cells[session] ?? "",
          thread: numberAt(cells, thread) || 0,
          correlation: numberAt(cells, correlation),
          start: numberAt(cells, start),
          durationNs
        });
        return void 0;
      }
    };
  };
  return readTable(path, readerFor, (place, reason) => sink.damaged(place, reason));
}

// src/formats/roctracer.ts
var TIMED = /(?<!\d)(\d{6,20}):(\d{6,20}) (?:(\d+):(\d+) )?(.*)$/;
var CALL = /^((?:__)?(hip|hsa_)\w*)\(.*\)(?: = \S+)?(?: kernel=.*?)?(?: :([\da-f]+))?$/;
var OPERATION = /^(.*\S):(\d+):(\d+)$/;
var MARKER = /(?<!\d)(\d{6,20}) (\d+):(\d+) (\d):\d+:"(.*)"$/;
var COPY = /^(Copy[A-Z]\w*|async-copy)$/;
var NOT_A_KERNEL = /^(Marker|Barrier|FillBuffer|FillImage|InternalMarker|StreamWait|StreamWrite|Unknown command type)$/;
var [PUSH, POP] = ["1", "2"];
var isRoctracerText = (head) => /\d{6}:\d{6,20} (\d+:\d+ \S|async-copy)|\d{6} \d+:\d+ \d:\d+:"/.test(head);
function volume(call, names) {
  const sizes = [...call.matchAll(names)].flatMap(([, value = ""]) => value.match(/\d+/g) ?? []);
  return sizes.reduce((size, each) => size * Number(each), Math.sign(sizes.length));
}
function launchOf(call, thread) {
  const symbol = / kernel=(.*?)(?: :\d+)?$/.exec(call)?.[1];
  if (!symbol) return void 0;
  const workgroup = volume(call, /(?:dimBlocks|blockDim[XYZ]?|(?:local|blockDim)WorkSize[XYZ])=(\{.*?\}|\d+)/g);
  const workgroups = volume(call, /(?:numBlocks|gridDim[XYZ]?)=(\{.*?\}|\d+)/g);
  const grid = workgroups * workgroup || volume(call, /globalWorkSize[XYZ]=(\d+)/g);
  return { symbol: detach(symbol), grid, workgroup, thread };
}
async function eachLine(paths, sink, visit) {
  for (const path of paths) {
    for await (const { text, firstLine, isUnterminated } of lineBlocks(path)) {
      text.split("\n").forEach((each, at) => {
        const fault = visit(each, firstLine + at);
        if (fault && isUnterminated) throw truncated(`${path}:${firstLine + at}`);
        if (fault) sink.damaged(`${path}:${firstLine + at}`, fault);
      });
    }
  }
}
async function readRoctracer(paths, sink) {
  const launches = /* @__PURE__ */ new Map();
  const openRanges = /* @__PURE__ */ new Map();
  sink.environment({ profiler: "rocprof" });
  const readMarker = (text) => {
    const [, time = "", session = "", thread, operation, name = ""] = MARKER.exec(text) ?? [];
    const stack = openRanges.get(`${session}:${thread}`) ?? [];
    if (operation === PUSH) openRanges.set(`${session}:${thread}`, [...stack, { name, start: time }]);
    const range = operation === POP ? stack.pop() : void 0;
    if (!range) return;
    const timing = { start: Number(range.start), durationNs: durationBetween(range.start, time) };
    sink.hostEvent({
      kind: "range",
      name: range.name,
      session,
      thread: Number(thread),
      correlation: Number.NaN,
      ...timing
    });
  };
  await eachLine(paths, sink, (text) => {
    const [, begin, end = "", session = "", thread, rest = ""] = TIMED.exec(text) ?? [];
    if (begin === void 0) return void readMarker(text);
    if (OPERATION.test(rest)) return void 0;
    const [, name, family, correlation] = CALL.exec(rest) ?? [];
    if (name === void 0) return "the line is neither a whole call nor a whole GPU operation";
    const launch = launchOf(rest, Number(thread));
    if (launch) launches.set(`${session}:${correlation}`, launch);
    const timing = { start: Number(begin), durationNs: durationBetween(begin, end) };
    const ids = { session, thread: Number(thread), correlation: Number(correlation) };
    return void sink.hostEvent({ kind: family === "hip" ? "hip" : "hsa", name, ...ids, ...timing });
  });
  await eachLine(paths, sink, (text, line) => {
    const [, begin = "", end = "", agent = "", , rest = ""] = TIMED.exec(text) ?? [];
    const [, name, correlation, session = ""] = OPERATION.exec(rest) ?? [];
    if (name === void 0 || NOT_A_KERNEL.test(name)) return void 0;
    const timed = {
      session,
      correlation: Number(correlation),
      start: Number(begin),
      durationNs: durationBetween(begin, end)
    };
    if (COPY.test(name)) return void sink.hostEvent({ kind: "copy", name, thread: 0, ...timed });
    const fault = impossibleDuration(timed);
    if (fault) return fault;
    const launch = launches.get(`${session}:${correlation}`) ?? { symbol: name, grid: 0, workgroup: 0, thread: 0 };
    const symbol = name === "KernelExecution" ? launch.symbol : name;
    return void sink.dispatch({ ...timed, ...launch, symbol, line, id: timed.correlation, process: session, agent });
  });
}

export {
  headerOf,
  isDispatchTable,
  readDispatchTable,
  isHostTable,
  readHostTable,
  isAgentTable,
  isSystemTable,
  isCeilingsTable,
  readAgentTable,
  readSystemTable,
  readCeilings,
  isRoctracerText,
  readRoctracer
};
