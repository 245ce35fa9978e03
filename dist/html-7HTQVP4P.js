import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  counterColumns
} from "./chunk-DSD23WK4.js";
import {
  table
} from "./chunk-DSWY6WOK.js";
import {
  changePhrase,
  factsOf,
  findingPhrase,
  levelOf,
  resultDigests,
  summaryDigest,
  usageTables
} from "./chunk-3OTB2CQH.js";
import {
  BORROWED_MARK,
  BORROWED_NOTE,
  deviceLabel,
  joinPhrases,
  limiterLabel,
  plainText,
  roofLabel,
  shortCommit,
  tableOf,
  timePerCall
} from "./chunk-PP3ASTHY.js";
import "./chunk-FOSBH575.js";
import {
  formatChange,
  formatFraction,
  formatInteger,
  formatPair,
  formatValue,
  plural
} from "./chunk-ROSW4OMD.js";
import {
  MEMORY_LEVELS,
  METRICS,
  describeQuantity
} from "./chunk-LEPYVTIL.js";
import "./chunk-32CIHY6P.js";
import "./chunk-54CZILRN.js";
import {
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./chunk-AXPIPRA2.js";
import "./chunk-MPLRI6NH.js";
import {
  clip,
  inertJson,
  terminalSafe
} from "./chunk-VHGCD5Y3.js";
import "./chunk-V4V47UKI.js";

// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function k(n2, t4, r3) {
  var i4, f5, u4, o5 = {}, e3 = arguments.length;
  for (u4 in t4) "key" == u4 ? i4 = t4[u4] : "ref" == u4 && "function" != typeof n2 ? f5 = t4[u4] : o5[u4] = t4[u4];
  return e3 > 2 && (o5.children = e3 > 3 ? d.call(arguments, 2) : r3), m(n2, o5, i4, f5, null);
}
function m(r3, i4, f5, u4, o5) {
  var e3 = { type: r3, props: i4, key: f5, ref: u4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o5 || ++t, __i: -1, __u: 0 };
  return !o5 && n.vnode && n.vnode(e3), e3;
}
function $(n2) {
  return n2.children;
}
function x(n2, t4) {
  this.props = n2, this.context = t4, this.__g = 0;
}
function S(n2, t4) {
  if (null != t4) {
    for (var r3; t4 < n2.__k.length; t4++) if ((r3 = n2.__k[t4]) && r3.__e) return r3.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t4) {
  (8 & t4.__g || (t4.__g |= 8, i.push(t4), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t4, r3, e3, l4, c4, a5, s4, p4 = 1; i.length; ) if (n.__k && n.__k(), i.length > p4 && i.sort(o), t4 = i.shift(), p4 = i.length, t4 && 8 & t4.__g && (c4 = t4.__P) && (l4 = (r3 = t4.__v).__e, a5 = [], s4 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c4, e3, r3, t4.__n, c4.namespaceURI, 32 & r3.__u ? [l4] : null, a5, l4 || S(r3), 32 & r3.__u, s4), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a5, e3, s4), r3.__ = r3.__e = null, e3.__e != l4)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t4, r3, i4, f5, u4, o5, e3, l4, c4, a5) {
  var s4, h4, v4, d4, _4, g4, k4, b2 = i4.__k || y;
  for (w(t4) || (t4 = [t4]), l4 = H(r3, t4, b2, l4, g4 = t4.length), s4 = 0; s4 < g4; s4++) null != (v4 = r3.__k[s4]) && (h4 = ~v4.__i && b2[v4.__i] || p, v4.__i = s4, k4 = N(n2, v4, h4, f5, u4, o5, e3, l4, c4, a5), d4 = v4.__e, (h4.ref != v4.ref || 8 & h4.__u) && (h4.ref && E(h4.ref, null, v4, h4), v4.ref && a5.push(v4.ref, v4.__c || d4, v4)), _4 = _4 || d4, !(4 & v4.__u) || v4.__v && l4 && l4 == h4.__e && "function" == typeof v4.type ? "function" == typeof v4.type && void 0 !== k4 ? l4 = k4 : d4 && (l4 = d4.nextSibling) : l4 = I(v4, l4, n2, !h4.__v), h4.__ && (h4.__ = h4.__e = null), v4.__u &= -21);
  return r3.__e = _4, l4;
}
function H(n2, t4, r3, i4, f5) {
  var u4, o5, e3, l4, c4, a5, s4, p4, y4, v4 = r3.length, d4 = v4, _4 = 0, g4 = 0, k4 = n2.__k = Array(f5);
  for (u4 = 0; u4 < f5; u4++) null != (o5 = t4[u4]) && "boolean" != typeof o5 && "function" != typeof o5 ? ("object" != typeof o5 || o5.constructor === String ? o5 = k4[u4] = m(null, o5) : w(o5) ? o5 = k4[u4] = m($, { children: o5 }) : o5.constructor === h && o5.__b ? o5 = k4[u4] = m(o5.type, o5.props, o5.key, o5.ref, o5.__v) : k4[u4] = o5, l4 = u4 + _4, o5.__ = n2, o5.__b = n2.__b + 1, e3 = null, ~(c4 = o5.__i = A(o5, r3, l4, d4)) && (d4--, (e3 = r3[c4]) && (e3.__u |= 2)), e3 && e3.__v ? (o5.__u |= 16, c4 == l4 - 1 ? _4-- : c4 == l4 + 1 ? _4++ : c4 != l4 && (c4 > l4 ? _4-- : _4++, g4 = 1)) : (~c4 || (f5 > v4 ? _4-- : f5 < v4 && _4++), "function" != typeof o5.type && (o5.__u |= 4))) : k4[u4] = null;
  if (g4) {
    for (a5 = [], s4 = [], u4 = 0; u4 < f5; u4++) if ((o5 = k4[u4]) && 16 & o5.__u) {
      for (_4 = 0, p4 = a5.length; _4 < p4; ) a5[y4 = _4 + p4 >> 1] < o5.__i ? _4 = y4 + 1 : p4 = y4;
      a5[_4] = o5.__i, s4[u4] = _4 + 1;
    }
    for (_4 = a5.length; u4--; ) s4[u4] && (s4[u4] == _4 ? _4-- : k4[u4].__u |= 4);
  }
  if (d4) for (u4 = 0; u4 < v4; u4++) !(e3 = r3[u4]) || 2 & e3.__u || (e3.__e == i4 && (i4 = S(e3)), F(e3, e3));
  return i4;
}
function I(n2, t4, r3, i4) {
  var f5, u4, o5, e3, l4;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t4;
    if (f5 = n2.__k) for (u4 = 0; u4 < f5.length; u4++) (o5 = f5[u4]) && (o5.__ = n2, t4 = I(o5, t4, r3, false));
    return t4;
  }
  for (t4 && !t4.parentNode && (t4 = S(n2)) && !t4.parentNode && (t4 = null), e3 = n2.__e, l4 = t4; l4 && 8 == l4.nodeType; ) l4 = l4.nextSibling;
  for (e3 != l4 && (!i4 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t4) : r3.insertBefore(e3, t4 || null)), t4 = e3; (t4 = t4 && t4.nextSibling) && 8 == t4.nodeType && !t4.data.startsWith("$s"); ) ;
  return t4;
}
function A(n2, t4, r3, i4) {
  var f5, u4 = n2.key, o5 = n2.type, e3 = t4[r3], l4 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u4 || l4 && u4 == e3.key && o5 == e3.type) return r3;
  if (i4 > (l4 ? 1 : 0)) {
    for (f5 = r3 - 1; f5 >= 0; f5--) if ((e3 = t4[f5]) && !(2 & e3.__u) && u4 == e3.key && o5 == e3.type) return f5;
    for (f5 = r3 + 1; f5 < t4.length; f5++) if ((e3 = t4[f5]) && !(2 & e3.__u) && u4 == e3.key && o5 == e3.type) return f5;
  }
  return -1;
}
function O(n2, t4, r3) {
  null == r3 && (r3 = ""), "-" == t4[0] ? n2.setProperty(t4, r3) : n2[t4] = r3;
}
function P(n2, t4, r3, i4, f5) {
  var u4, o5;
  if ("style" == t4) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i4 && (n2.style.cssText = i4 = ""), i4) for (t4 in i4) r3 && t4 in r3 || O(n2.style, t4);
    if (r3) for (t4 in r3) i4 && r3[t4] === i4[t4] || O(n2.style, t4, r3[t4]);
  }
  else if ("o" == t4[0] && "n" == t4[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t4] = r3, r3 && "function" == typeof i4 || (o5 = a[t4] || (a[t4] = T(t4)), (n2.__a || (n2.__a = {}))[t4] = c, u4 = t4 != (t4 = t4.replace(l, "$1")), (t4 = t4.slice(2))[0] < "a" && (t4 = t4.toLowerCase()), r3 ? n2.addEventListener(t4, o5, u4) : n2.removeEventListener(t4, o5, u4));
  else {
    if ("http://www.w3.org/2000/svg" == f5) t4 = t4.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t4 && "height" != t4 && "href" != t4 && "list" != t4 && "form" != t4 && "tabIndex" != t4 && "download" != t4 && "rowSpan" != t4 && "colSpan" != t4 && "role" != t4 && "popover" != t4 && t4 in n2) try {
      return void (n2[t4] = null == r3 ? "" : r3);
    } catch (n3) {
    }
    if ("function" == typeof r3) return;
    null == r3 || false === r3 && "-" != t4[4] ? n2.removeAttribute(t4) : n2.setAttribute(t4, "popover" == t4 && 1 == r3 ? "" : r3);
  }
}
function T(t4) {
  return function(r3) {
    var i4 = this.__e;
    if (i4) {
      if (i4 = i4[t4], null == r3[e]) r3[e] = c++;
      else if (r3[e] < this.__a[t4]) return;
      return i4(n.event ? n.event(r3) : r3);
    }
  };
}
function N(t4, r3, i4, f5, u4, o5, e3, l4, c4, a5) {
  var s4, p4, v4, w3, d4, k4, b2, m4, M2, C5, j3, H3, I3, q2, A4, O4, P4, T4, N3 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i4.__u && (c4 = 32 & i4.__u, s4 = i4.__c.__z) && (r3.__u |= c4, p4 = o5 = [], 8 == s4.nodeType ? l4 = V(s4, o5) : o5.push(s4), l4 = o5[0] || l4), (s4 = n.__b) && s4(r3);
  n: if ("function" == typeof N3) {
    v4 = e3.length;
    try {
      if (m4 = r3.props, M2 = (s4 = N3.prototype) && s4.render, C5 = (s4 = N3.contextType) && f5[s4.__c], j3 = s4 ? C5 ? C5.props.value : s4.__ : f5, (w3 = i4.__c) ? (r3.__c = w3, 2 & w3.__g && (w3.__g |= 1)) : (M2 ? r3.__c = w3 = new N3(m4, j3) : (r3.__c = w3 = new x(m4, j3), w3.constructor = N3, w3.render = G), C5 && C5.sub(w3), w3.state || (w3.state = {}), w3.__n = f5, w3.__g |= 8, w3.__h = [], w3.__k = []), M2 && (w3.__s || (w3.__s = w3.state), N3.getDerivedStateFromProps && (w3.__s == w3.state && (w3.__s = _({}, w3.__s)), _(w3.__s, N3.getDerivedStateFromProps(m4, w3.__s)))), d4 = w3.props, k4 = w3.state, w3.__v = r3, i4.__c) {
        if (m4 !== d4 && M2 && !N3.getDerivedStateFromProps && w3.componentWillReceiveProps && w3.componentWillReceiveProps(m4, j3), r3.__v == i4.__v && !(8 & w3.__g) || !(4 & w3.__g) && w3.shouldComponentUpdate && false === w3.shouldComponentUpdate(m4, w3.__s, j3)) {
          r3.__v != i4.__v && (w3.props = m4, w3.state = w3.__s, w3.__g &= -9), r3.__e = i4.__e, r3.__k = i4.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w3.__h, w3.__k), w3.__k = [], w3.__h.length && e3.push(w3), l4 = S(i4);
          break n;
        }
        w3.componentWillUpdate && w3.componentWillUpdate(m4, w3.__s, j3), M2 && w3.componentDidUpdate && w3.__h.push(function() {
          w3.componentDidUpdate(d4, k4, b2);
        });
      } else M2 && !N3.getDerivedStateFromProps && w3.componentWillMount && w3.componentWillMount(), M2 && w3.componentDidMount && w3.__h.push(w3.componentDidMount);
      w3.context = j3, w3.props = m4, w3.__P = t4, w3.__g &= -5, H3 = n.__r, I3 = M2 ? 1 : 25;
      do {
        w3.__g &= -9, H3 && H3(r3), s4 = w3.render(w3.props, w3.state = w3.__s, w3.context);
      } while (8 & w3.__g && --I3);
      M2 && (y.push.apply(w3.__h, w3.__k), w3.__k = []), w3.state = w3.__s, w3.getChildContext && (f5 = _({}, f5, w3.getChildContext())), M2 && i4.__c && w3.getSnapshotBeforeUpdate && (b2 = w3.getSnapshotBeforeUpdate(d4, k4)), q2 = s4 && s4.type === $ && null == s4.key ? s4.props.children : s4, m4.__P && (s4 = l4, u4 = (t4 = m4.__P).namespaceURI, c4 = o5 = null, i4.props && i4.props.__P != t4 && (i4.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i4.__k = null), l4 = i4.__k && S(i4, 0)), l4 = L(t4, q2, r3, i4, f5, u4, o5, e3, l4, c4, a5), m4.__P && (r3.__e = null, l4 = s4), r3.__u &= -161, p4 && p4.some(g), w3.__h.length && e3.push(w3), 1 & w3.__g && (w3.__g &= -4);
    } catch (t5) {
      if (e3.length = v4, r3.__v = null, c4 || o5) if (t5 && t5.then) {
        if (r3.__u |= 128 | c4, o5) {
          for (~(P4 = o5.indexOf(l4 || void 0)) || (P4 = o5.length); (T4 = o5[P4 - 1]) && 8 == T4.nodeType; ) P4--;
          for (; P4 < o5.length; P4++) if (T4 = o5[P4]) if (o5[P4] = null, A4) {
            if (T4 == O4) break;
          } else {
            if (8 != T4.nodeType) break;
            T4.data.startsWith("$s") && (O4 = V(A4 = T4));
          }
        }
        if (!A4) {
          for (; l4 && 8 == l4.nodeType && l4.nextSibling; ) l4 = l4.nextSibling;
          A4 = l4;
        }
        (s4 = V(A4 = r3.__c.__z || (r3.__c.__z = A4))) ? (r3.__e = A4, l4 = s4) : r3.__e = l4, l4 = l4 && l4.nextSibling;
      } else o5 && o5.some(g);
      else r3.__e = i4.__e;
      r3.__k || (r3.__k = i4.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t5 && t5.then || z(r3), (s4 = i4.__c) && s4.__v != r3 && ((r3.__c = s4).__v = r3), n.__e(t5, r3, i4);
    }
  } else l4 = r3.__e = D(i4.__e, r3, i4, f5, u4, o5, e3, c4, a5, t4);
  return (s4 = n.diffed) && s4(r3), l4;
}
function V(n2, t4) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r3++;
      else if (n2.data.startsWith("/$s") && !--r3) return n2;
    }
    t4 && t4.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t4, r3, i4) {
  for (var f5 = 0; f5 < i4.length; ) E(i4[f5++], i4[f5++], i4[f5++]);
  n.__c && n.__c(r3, t4), t4.some(function(r4) {
    try {
      t4 = r4.__h, r4.__h = [], t4.some(function(n2) {
        n2.call(r4);
      });
    } catch (t5) {
      n.__e(t5, r4.__v);
    }
  });
}
function D(t4, r3, i4, f5, u4, o5, e3, l4, c4, a5) {
  var s4, h4, y4, w3, _4, k4, b2, m4, M2 = i4.props || p, $3 = r3.props, x4 = r3.type;
  if ("svg" == x4 ? u4 = "http://www.w3.org/2000/svg" : "math" == x4 ? u4 = "http://www.w3.org/1998/Math/MathML" : u4 || (u4 = "http://www.w3.org/1999/xhtml"), o5) {
    for (s4 = 0; s4 < o5.length; s4++) if ((_4 = o5[s4]) && (x4 ? _4.localName == x4 : 3 == _4.nodeType)) {
      t4 = _4, o5[s4] = null;
      break;
    }
  }
  if (!t4) {
    if (m4 = a5.ownerDocument || document, !x4) return m4.createTextNode($3);
    t4 = m4.createElementNS(u4, x4, $3.is ? $3 : a5), l4 && (n.__m && n.__m(r3, o5), l4 = false), o5 = null;
  }
  if (x4) {
    if (a5 = "template" == x4 && t4.content || t4, o5 = "textarea" == x4 && null != $3.defaultValue ? null : o5 && d.call(a5.childNodes), !l4 && o5) for (M2 = {}, s4 = 0; s4 < t4.attributes.length; s4++) M2[(_4 = t4.attributes[s4]).name] = _4.value;
    for (s4 in M2) _4 = M2[s4], "dangerouslySetInnerHTML" == s4 ? y4 = _4 : "children" == s4 || s4 in $3 || "value" == s4 && "defaultValue" in $3 || "checked" == s4 && "defaultChecked" in $3 || P(t4, s4, null, _4, u4);
    for (s4 in $3) _4 = $3[s4], "children" == s4 ? w3 = _4 : "dangerouslySetInnerHTML" == s4 ? h4 = _4 : "value" == s4 ? k4 = _4 : "checked" == s4 ? b2 = _4 : l4 && "function" != typeof _4 || M2[s4] === _4 || P(t4, s4, _4, M2[s4], u4);
    h4 ? (l4 || y4 && (h4.__html == y4.__html || h4.__html == t4.innerHTML) || (t4.innerHTML = h4.__html), r3.__k = []) : (y4 && (t4.textContent = ""), ("foreignObject" == x4 || "http://www.w3.org/1998/Math/MathML" == u4 && v.test(x4)) && (u4 = "http://www.w3.org/1999/xhtml"), L(a5, w3, r3, i4, f5, u4, o5, e3, o5 ? o5[0] : i4.__k && S(i4, 0), l4, c4), o5 && o5.some(g)), l4 && "textarea" != x4 || (s4 = "value", "progress" == x4 && null == k4 ? t4.removeAttribute(s4) : null == k4 || k4 === t4[s4] && ("progress" != x4 || k4) || P(t4, s4, k4, M2[s4], u4), s4 = "checked", null != b2 && b2 != t4[s4] && P(t4, s4, b2, M2[s4], u4));
  } else M2 === $3 || l4 && t4.data == $3 || (t4.data = $3);
  return t4;
}
function E(t4, r3, i4, f5) {
  try {
    "function" == typeof t4 ? r3 ? r3.__x = t4(r3) || 1 : f5 && (f5 = f5.__c || f5.__e) && (r3 = f5.__x) && (f5.__x = null, "function" == typeof r3 ? r3() : t4(null)) : t4.current = r3;
  } catch (t5) {
    n.__e(t5, i4);
  }
}
function F(t4, r3, i4) {
  var f5, u4, o5, e3;
  if (n.unmount && n.unmount(t4), !(f5 = t4.ref) || f5.current && f5.current != t4.__e || E(f5, null, r3, t4), f5 = t4.__c) {
    if (f5.componentWillUnmount) try {
      f5.componentWillUnmount();
    } catch (t5) {
      n.__e(t5, r3);
    }
    f5.__P = f5.__n = null;
  }
  if (f5 = t4.__k) for (e3 = 0; e3 < f5.length; e3++) f5[e3] && F(f5[e3], r3, "function" != typeof t4.type || i4 && !t4.props.__P);
  i4 || ((f5 = t4.__c) && (f5 = f5.__z) && (u4 = V(f5, o5 = [])) && (f5 == t4.__e && o5.some(g), g(u4), g(f5)), g(t4.__e)), t4.__e = t4.__c = t4.__ = null;
}
function G(n2, t4, r3) {
  return this.constructor(n2, r3);
}
function Q(n2) {
  function t4(n3) {
    var r3, i4;
    return this.getChildContext || (r3 = /* @__PURE__ */ new Set(), (i4 = {})[t4.__c] = this, this.getChildContext = function() {
      return i4;
    }, this.shouldComponentUpdate = function(n4) {
      this.props.value != n4.value && r3.forEach(function(n5) {
        n5.__g |= 4, C(n5);
      });
    }, this.sub = function(n4) {
      r3.add(n4);
      var t5 = n4.componentWillUnmount;
      n4.componentWillUnmount = function() {
        r3.delete(n4), t5 && t5.call(n4);
      };
    }), n3.children;
  }
  return t4.__c = "__cC" + s++, t4.__ = n2, t4.Provider = (t4.Consumer = function(n3, t5) {
    return n3.children(t5);
  }).contextType = t4, t4;
}
n = { __e: function(n2, t4, r3, i4) {
  for (var f5, o5, e3; t4 = t4.__; ) if ((f5 = t4.__c) && (t4 = f5.__v) && !(1 & f5.__g)) {
    f5.__g |= 4;
    try {
      if ((e3 = (o5 = f5.constructor) && o5.getDerivedStateFromError) && f5.setState(o5.getDerivedStateFromError(n2)), f5.componentDidCatch && (f5.componentDidCatch(n2, i4 || {}), e3 = 1), e3 && 8 & f5.__g) return void (f5.__g |= 2);
    } catch (t5) {
      n2 = t5;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t4) {
  var r3 = this.__s;
  r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t4 && this.__k.push(t4), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t4) {
  return n2.__v.__b - t4.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// node_modules/preact-render-to-string/dist/index.mjs
var o2 = /* @__PURE__ */ Symbol.for("react.recoverable");
function i2(e3) {
  return null != e3 && e3.$$typeof === o2;
}
var a2 = "__s";
var u2 = "__c";
var c2 = "__k";
var s2 = "__d";
var f2 = "__s";
var l2 = /[\s\n\\/='"\0<>]/;
var p2 = /^(xlink|xmlns|xml)([A-Z])/;
var h2 = /^(?:accessK|auto[A-Z]|cell|ch|col|cont|cross|dateT|encT|form[A-Z]|frame|hrefL|inputM|maxL|minL|noV|playsI|popoverT|readO|rowS|src[A-Z]|tabI|useM|item[A-Z])/;
var d2 = /^ac|^ali|arabic|basel|cap|clipPath$|clipRule$|color|dominant|enable|fill|flood|font|glyph[^R]|horiz|image|letter|lighting|marker[^WUH]|overline|panose|pointe|paint|rendering|shape|stop|strikethrough|stroke|text[^L]|transform|underline|unicode|units|^v[^i]|^w|^xH/;
var m2 = /* @__PURE__ */ new Set(["draggable", "spellcheck"]);
function v2(e3) {
  void 0 !== e3.__g ? e3.__g |= 8 : e3[s2] = true;
}
function y2(e3) {
  void 0 !== e3.__g ? e3.__g &= -9 : e3[s2] = false;
}
function _2(e3) {
  return void 0 !== e3.__g ? !!(8 & e3.__g) : true === e3[s2];
}
var g2 = /["&<]/;
function k2(e3) {
  if (0 === e3.length || false === g2.test(e3)) return e3;
  for (var t4 = 0, r3 = 0, n2 = "", o5 = ""; r3 < e3.length; r3++) {
    switch (e3.charCodeAt(r3)) {
      case 34:
        o5 = "&quot;";
        break;
      case 38:
        o5 = "&amp;";
        break;
      case 60:
        o5 = "&lt;";
        break;
      default:
        continue;
    }
    r3 !== t4 && (n2 += e3.slice(t4, r3)), n2 += o5, t4 = r3 + 1;
  }
  return r3 !== t4 && (n2 += e3.slice(t4, r3)), n2;
}
var b = {};
var w2 = /* @__PURE__ */ new Set(["animation-iteration-count", "border-image-outset", "border-image-slice", "border-image-width", "box-flex", "box-flex-group", "box-ordinal-group", "column-count", "fill-opacity", "flex", "flex-grow", "flex-negative", "flex-order", "flex-positive", "flex-shrink", "flood-opacity", "font-weight", "grid-column", "grid-row", "line-clamp", "line-height", "opacity", "order", "orphans", "stop-opacity", "stroke-dasharray", "stroke-dashoffset", "stroke-miterlimit", "stroke-opacity", "stroke-width", "tab-size", "widows", "z-index", "zoom"]);
var x2 = /[A-Z]/g;
function H2(e3) {
  var t4 = "";
  for (var r3 in e3) {
    var n2 = e3[r3];
    if (null != n2 && "" !== n2) {
      var o5 = "-" == r3[0] ? r3 : b[r3] || (b[r3] = r3.replace(x2, "-$&").toLowerCase()), i4 = ";";
      "number" != typeof n2 || o5.startsWith("--") || w2.has(o5) || (i4 = "px;"), t4 = t4 + o5 + ":" + n2 + i4;
    }
  }
  return t4 || void 0;
}
function C2() {
  this.__d = true;
}
function D2(e3, t4, r3) {
  return { __v: e3, context: t4, __n: r3, props: e3.props, setState: C2, forceUpdate: C2, __d: true, __h: new Array(0) };
}
var E2 = {};
var L2 = [];
var T2 = Array.isArray;
var $2 = Object.assign;
var j2 = "";
var P2 = "<!--$s-->";
var U = "<!--/$s-->";
function Z(e3, t4) {
  void 0 === t4 && (t4 = false);
  var r3 = t4 ? "<!--$s!-->" : P2;
  return T2(e3) ? (e3.unshift(r3), e3.push(U), e3) : e3 && "function" == typeof e3.then ? e3.then(function(e4) {
    return Z(e4, t4);
  }) : r3 + e3 + U;
}
function F2() {
  return { beforeDiff: n.__b, afterDiff: n.diffed, renderHook: n.__r, unmountHook: n.unmount, rootHook: n.__, commitHook: n.__c, catchError: n.__e, errorBoundaries: n.errorBoundaries };
}
function M(e3) {
  var t4 = n[a2];
  n[a2] = true;
  try {
    return e3();
  } finally {
    n[a2] = t4;
  }
}
function W(r3, n2, o5) {
  var i4 = F2();
  o5 && i4.unmountHook && (i4.unmounts = [], o5.flushUnmounts = function() {
    return q(i4);
  });
  try {
    var a5 = M(function() {
      var a6, u4 = k($, null);
      return u4[c2] = [r3], i4.rootHook && i4.rootHook(r3, ((a6 = {})[c2] = u4, a6.nodeType = 1, a6)), O2(r3, n2 || E2, false, void 0, u4, false, o5, i4);
    });
    return T2(a5) ? a5.join(j2) : a5;
  } catch (e3) {
    if (e3.then) throw new Error('Use "renderToStringAsync" for suspenseful rendering.');
    throw e3;
  } finally {
    i4.commitHook && M(function() {
      return i4.commitHook(r3, L2);
    }), L2.length = 0;
  }
}
function B2(e3) {
  return e3 && e3.suspended ? e3.suspended.length : 0;
}
function z2(e3, t4, r3, n2, o5, i4) {
  i4.unmounts && ("string" != typeof r3 || B2(n2) != o5 || t4 && t4.render) ? N2(e3, t4, i4) : i4.unmountHook(e3);
}
function N2(e3, t4, r3) {
  if (t4 && t4.render) {
    var n2 = r3.deferred || (r3.deferred = /* @__PURE__ */ new Set());
    if (n2.has(t4)) return;
    n2.add(t4);
  }
  r3.unmounts.push(e3, t4);
}
function q(e3) {
  e3.done = true;
  var t4, r3 = e3.unmounts;
  if (r3) return e3.unmounts = e3.deferred = void 0, M(function() {
    for (var n2 = 0; n2 < r3.length; n2 += 2) {
      var o5 = r3[n2], i4 = o5[u2];
      o5[u2] = r3[n2 + 1];
      try {
        e3.unmountHook(o5);
      } catch (e4) {
        t4 || (t4 = { error: e4 });
      } finally {
        o5[u2] = i4;
      }
    }
  }), t4;
}
function I2(e3, t4, r3, n2) {
  var o5, i4 = e3.type, a5 = true;
  return e3[u2] ? (a5 = false, (o5 = e3[u2]).state = o5[f2]) : o5 = new i4(e3.props, t4), e3[u2] = o5, o5.__v = e3, o5.props = e3.props, o5.context = t4, o5.__n = n2, v2(o5), null == o5.state && (o5.state = E2), null == o5[f2] && (o5[f2] = o5.state), i4.getDerivedStateFromProps ? o5.state = $2({}, o5.state, i4.getDerivedStateFromProps(o5.props, o5.state)) : a5 && o5.componentWillMount ? (o5.componentWillMount(), o5.state = o5[f2] !== o5.state ? o5[f2] : o5.state) : !a5 && o5.componentWillUpdate && o5.componentWillUpdate(), r3.renderHook && r3.renderHook(e3), o5.render(o5.props, o5.state, t4);
}
function O2(e3, r3, o5, a5, s4, g4, b2, w3) {
  if (null == e3 || true === e3 || false === e3 || e3 === j2) return j2;
  var x4 = typeof e3;
  if ("object" != x4) return "function" == x4 ? j2 : "string" == x4 ? k2(e3) : e3 + j2;
  if (T2(e3)) {
    var C5, S2 = j2;
    s4[c2] = e3;
    for (var A4 = e3.length, L3 = 0; L3 < A4; L3++) {
      var P4 = e3[L3];
      if (null != P4 && "boolean" != typeof P4) {
        var U2, F3 = O2(P4, r3, o5, a5, s4, g4, b2, w3);
        "string" == typeof F3 ? S2 += F3 : (C5 || (C5 = new Array(A4)), S2 && C5.push(S2), S2 = j2, T2(F3) ? (U2 = C5).push.apply(U2, F3) : C5.push(F3));
      }
    }
    return C5 ? (S2 && C5.push(S2), C5) : S2;
  }
  if (!r(e3)) return j2;
  e3.__ = s4, w3.beforeDiff && w3.beforeDiff(e3);
  var W2 = e3.type, q2 = e3.props;
  if ("function" == typeof W2) {
    var V2, K2, X, Y = r3;
    if (W2 === $) {
      if ("tpl" in q2) {
        for (var ee, te = j2, re2 = 0; re2 < q2.tpl.length; re2++) if (te += q2.tpl[re2], q2.exprs && re2 < q2.exprs.length) {
          var ne = q2.exprs[re2];
          if (null == ne) continue;
          if ("object" == typeof ne && (r(ne) || T2(ne))) {
            var oe, ie = O2(ne, r3, o5, a5, e3, g4, b2, w3);
            "string" == typeof ie ? te += ie : (ee || (ee = []), te && ee.push(te), te = j2, T2(ie) ? (oe = ee).push.apply(oe, ie) : ee.push(ie));
          } else te += ne;
        }
        return ee ? (te && ee.push(te), ee) : te;
      }
      if ("UNSTABLE_comment" in q2) return "<!--" + k2(q2.UNSTABLE_comment) + "-->";
      K2 = q2.children;
    } else {
      if (null != (V2 = W2.contextType)) {
        var ae = r3[V2.__c];
        Y = ae ? ae.props.value : V2.__;
      }
      var ue = W2.prototype && "function" == typeof W2.prototype.render;
      if (ue) K2 = /**#__NOINLINE__**/
      I2(e3, Y, w3, r3), X = e3[u2];
      else {
        e3[u2] = X = /**#__NOINLINE__**/
        D2(e3, Y, r3);
        for (var ce = 0; _2(X) && ce++ < 25; ) {
          y2(X), w3.renderHook && w3.renderHook(e3);
          try {
            K2 = W2.call(X, q2, Y);
          } catch (t4) {
            throw g4 && t4 && "function" == typeof t4.then && (e3._suspended = true), w3.unmounts && N2(e3, X, w3), t4;
          }
        }
        v2(X);
      }
      if (null != X.getChildContext && (r3 = $2({}, r3, X.getChildContext())), ue && w3.errorBoundaries && (W2.getDerivedStateFromError || X.componentDidCatch)) {
        K2 = null != K2 && K2.type === $ && null == K2.key && null == K2.props.tpl ? K2.props.children : K2;
        var se, fe = B2(b2);
        try {
          return se = O2(K2, r3, o5, a5, e3, g4, false, w3);
        } catch (n2) {
          if (i2(n2)) throw n2;
          return W2.getDerivedStateFromError && (X[f2] = W2.getDerivedStateFromError(n2)), X.componentDidCatch && X.componentDidCatch(n2, E2), _2(X) ? (K2 = I2(e3, r3, w3), null != (X = e3[u2]).getChildContext && (r3 = $2({}, r3, X.getChildContext())), se = O2(K2 = null != K2 && K2.type === $ && null == K2.key && null == K2.props.tpl ? K2.props.children : K2, r3, o5, a5, e3, g4, b2, w3)) : j2;
        } finally {
          w3.afterDiff && w3.afterDiff(e3), w3.unmountHook && z2(e3, X, se, b2, fe, w3);
        }
      }
    }
    K2 = null != K2 && K2.type === $ && null == K2.key && null == K2.props.tpl ? K2.props.children : K2;
    var le = X && X.__c && function(t4) {
      if (!i2(t4)) throw t4;
      var n2 = function() {
        return w3.done ? j2 : O2(q2.fallback, r3, o5, a5, e3, g4, b2, w3);
      };
      return Z(g4 ? Q2(n2) : M(n2), true);
    }, pe = B2(b2), he = false;
    try {
      var de = O2(K2, r3, o5, a5, e3, g4, b2, w3);
      return w3.afterDiff && w3.afterDiff(e3), w3.unmountHook && (he = true, z2(e3, X, de, b2, pe, w3)), g4 && le && "string" != typeof de ? J(de).catch(le) : e3._suspended ? Z(de) : de;
    } catch (n2) {
      if (w3.unmounts && !he && N2(e3, X, w3), i2(n2)) {
        if (!le) throw n2;
        if (!b2 || g4) return le(n2);
      }
      if (!g4 && b2 && b2.onError) {
        var me = (function t4(n3) {
          return b2.onError(n3, e3, function(e4, n4) {
            try {
              return M(function() {
                return O2(e4, r3, o5, a5, n4, g4, b2, w3);
              });
            } catch (e6) {
              return t4(e6);
            }
          });
        })(n2);
        return void 0 !== me ? me : (w3.catchError && w3.catchError(n2, e3), j2);
      }
      if (!g4) throw n2;
      if (!n2 || "function" != typeof n2.then) throw n2;
      var ve = W2 === $ && s4[u2], ye = ve && ve.__m, _e = n2.then(function t4() {
        if (w3.done) return j2;
        ye && (ye[1] = 0);
        try {
          var n3 = M(function() {
            return O2(K2, r3, o5, a5, e3, g4, b2, w3);
          });
          return e3._suspended ? Z(n3) : n3;
        } catch (e4) {
          if (!e4 || "function" != typeof e4.then) throw e4;
          return e4.then(t4);
        }
      });
      return le ? J(_e).catch(le) : _e;
    }
  }
  var ge, ke = "<" + W2, be = j2;
  for (var we in q2) {
    var xe = q2[we];
    if ("function" != typeof (xe = G2(xe) ? xe.value : xe) || "class" === we || "className" === we) {
      switch (we) {
        case "children":
          ge = xe;
          continue;
        case "key":
        case "ref":
        case "__self":
        case "__source":
          continue;
        case "htmlFor":
          if ("for" in q2) continue;
          we = "for";
          break;
        case "className":
          if ("class" in q2) continue;
          we = "class";
          break;
        case "defaultChecked":
          we = "checked";
          break;
        case "defaultSelected":
          we = "selected";
          break;
        case "defaultValue":
        case "value":
          switch (we = "value", W2) {
            case "textarea":
              ge = xe;
              continue;
            case "select":
              a5 = xe;
              continue;
            case "option":
              a5 != xe || "selected" in q2 || (ke += " selected");
          }
          break;
        case "dangerouslySetInnerHTML":
          be = xe && xe.__html;
          continue;
        case "style":
          "object" == typeof xe && (xe = H2(xe));
          break;
        case "acceptCharset":
          we = "accept-charset";
          break;
        case "httpEquiv":
          we = "http-equiv";
          break;
        default:
          if (l2.test(we) || "o" == we[0] && "n" == we[1]) continue;
          p2.test(we) ? we = we.replace(p2, "$1:$2").toLowerCase() : "-" !== we[4] && !m2.has(we) || null == xe ? o5 ? d2.test(we) && (we = "panose1" === we ? "panose-1" : we.replace(/([A-Z])/g, "-$1").toLowerCase()) : h2.test(we) && (we = we.toLowerCase()) : xe += j2;
      }
      null != xe && false !== xe && (ke = true === xe || xe === j2 ? ke + " " + we : ke + " " + we + '="' + k2(xe + j2) + '"');
    }
  }
  if (l2.test(W2)) throw new Error(W2 + " is not a valid HTML tag name in " + ke + ">");
  if (be || ("string" == typeof ge ? be = k2(ge) : null != ge && false !== ge && true !== ge && (be = O2(ge, r3, "svg" === W2 || "foreignObject" !== W2 && o5, a5, e3, g4, b2, w3))), w3.afterDiff && w3.afterDiff(e3), w3.unmountHook && w3.unmountHook(e3), !be && R.has(W2)) return ke + "/>";
  var He = "</" + W2 + ">", Ce = ke + ">";
  return T2(be) ? [Ce].concat(be, [He]) : "string" != typeof be ? [Ce, be, He] : Ce + be + He;
}
var R = /* @__PURE__ */ new Set(["area", "base", "br", "col", "command", "embed", "hr", "img", "input", "keygen", "link", "meta", "param", "source", "track", "wbr"]);
function G2(e3) {
  return null !== e3 && "object" == typeof e3 && "function" == typeof e3.peek && "value" in e3;
}
function J(e3) {
  return Promise.resolve(e3).then(function(e4) {
    return T2(e4) ? Promise.all(e4.map(J)).then(function(e6) {
      return e6.join(j2);
    }) : e4;
  });
}
function Q2(e3) {
  try {
    return M(e3);
  } catch (t4) {
    if (!t4 || "function" != typeof t4.then) throw t4;
    return Promise.resolve(t4).then(function() {
      return Q2(e3);
    });
  }
}

// src/report/page/data.ts
var DATA_ID = "report-data";
var ROOT_ID = "report";
var STATUS_SIGNS = { slower: "\u25B2", unsure: "\u25C6", faster: "\u25BC" };
var hasMoved = ({ status }) => status in STATUS_SIGNS;

// src/report/page/main.browser.tsx?inline
var main_browser_default = { "script": '"use strict";(()=>{var k,Tn,ei,ne,Ct,Qe,An,ze,On,Ot,Tt,Ln,Ae=Symbol.for("pv"),Ze={},Je=[],ti=/^m(i|n|o|s|text|space)$/,In=Array.isArray,Rn=Je.slice,se=Object.assign;function ae(e){\ne&&e.parentNode&&e.remove()}function Ge(e,t,n,r,i){var o={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ae,__v:i||++Tn,__i:-1,__u:0};return!i&&k.vnode&&k.\nvnode(o),o}function $(e){return e.children}function Ye(e,t){this.props=e,this.context=t,this.__g=0}function ce(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&\nn.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&ce(e.__,e.__i+1)}function At(e){(8&e.__g||(e.__g|=8,ne.push(e),Qe++))&&Ct==\nk.debounceRendering||((Ct=k.debounceRendering)||queueMicrotask)(En)}function En(){try{for(var e,t,n,r,i,o,a,s=1;ne.length;)if(k.__k&&k.__k(),ne.length>s&&ne.sort(\nAn),e=ne.shift(),s=ne.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,o=[],a=[],(n=se({constructor:Ae},t)).__v=t.__v+1,k.vnode&&k.vnode(n),Lt(i,n,t,e.__n,i.namespaceURI,\n32&t.__u?[r]:null,o,r||ce(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,Hn(o,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.\nsome(function(c){return c&&(n.__e=c.__e)})}finally{(Qe=ne.length)&&(Ct||queueMicrotask)(En)}}function Bn(e,t,n,r,i,o,a,s,c,l,f){var d,p,m,g,_,x,h,y=r.__k||Je;for(In(\nt)||(t=[t]),c=ni(n,t,y,c,x=t.length),d=0;d<x;d++)(m=n.__k[d])!=null&&(p=~m.__i&&y[m.__i]||Ze,m.__i=d,h=Lt(e,m,p,i,o,a,s,c,l,f),g=m.__e,(p.ref!=m.ref||8&p.__u)&&\n(p.ref&&It(p.ref,null,m,p),m.ref&&f.push(m.ref,m.__c||g,m)),_=_||g,!(4&m.__u)||m.__v&&c&&c==p.__e&&typeof m.type=="function"?typeof m.type=="function"&&h!==void 0?\nc=h:g&&(c=g.nextSibling):c=Dn(m,c,e,!p.__v),p.__&&(p.__=p.__e=null),m.__u&=-21);return n.__e=_,c}function ni(e,t,n,r,i){var o,a,s,c,l,f,d,p,m,g=n.length,_=g,x=0,\nh=0,y=e.__k=Array(i);for(o=0;o<i;o++)(a=t[o])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=y[o]=Ge(null,a):In(\na)?a=y[o]=Ge($,{children:a}):a.constructor===Ae&&a.__b?a=y[o]=Ge(a.type,a.props,a.key,a.ref,a.__v):y[o]=a,c=o+x,a.__=e,a.__b=e.__b+1,s=null,~(l=a.__i=ri(a,n,c,_))&&\n(_--,(s=n[l])&&(s.__u|=2)),s&&s.__v?(a.__u|=16,l==c-1?x--:l==c+1?x++:l!=c&&(l>c?x--:x++,h=1)):(~l||(i>g?x--:i<g&&x++),typeof a.type!="function"&&(a.__u|=4))):y[o]=\nnull;if(h){for(f=[],d=[],o=0;o<i;o++)if((a=y[o])&&16&a.__u){for(x=0,p=f.length;x<p;)f[m=x+p>>1]<a.__i?x=m+1:p=m;f[x]=a.__i,d[o]=x+1}for(x=f.length;o--;)d[o]&&(d[o]==\nx?x--:y[o].__u|=4)}if(_)for(o=0;o<g;o++)!(s=n[o])||2&s.__u||(s.__e==r&&(r=ce(s)),Rt(s,s));return r}function Dn(e,t,n,r){var i,o,a,s,c;if(typeof e.type=="functio\\\nn"){if(e.props.__P)return t;if(i=e.__k)for(o=0;o<i.length;o++)(a=i[o])&&(a.__=e,t=Dn(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=ce(e))&&!t.parentNode&&(t=null),\ns=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t=t&&t.nextSibling)&&t.\nnodeType==8&&!t.data.startsWith("$s"););return t}function ri(e,t,n,r){var i,o=e.key,a=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&o==null||c&&o==s.key&&a==s.type)return n;if(r>(c?1:0)){for(i=n-1;i>=0;i--)if((s=\nt[i])&&!(2&s.__u)&&o==s.key&&a==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&o==s.key&&a==s.type)return i}return-1}function Cn(e,t,n){n==null&&\n(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function je(e,t,n,r,i){var o,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.\ncssText=r=""),r)for(t in r)n&&t in n||Cn(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Cn(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),\n(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=Tt[t]||(Tt[t]=oi(t)),(e.__a||(e.__a={}))[t]=Ot,o=t!=(t=t.replace(On,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),\nn?e.addEventListener(t,a,o):e.removeEventListener(t,a,o));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!=\n"width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=\nn??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function oi(e){return function(t){\nvar n=this.__e;if(n){if(n=n[e],t[ze]==null)t[ze]=Ot++;else if(t[ze]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function Lt(e,t,n,r,i,o,a,s,c,l){var f,d,\np,m,g,_,x,h,y,v,w,F,b,P,C,N,O,I,M=t.type;if(t.constructor!==Ae)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,d=o=[],f.nodeType==8?s=Xe(f,o):o.push(\nf),s=o[0]||s),(f=k.__b)&&f(t);e:if(typeof M=="function"){p=a.length;try{if(h=t.props,y=(f=M.prototype)&&f.render,v=(f=M.contextType)&&r[f.__c],w=f?v?v.props.value:\nf.__:r,(m=n.__c)?(t.__c=m,2&m.__g&&(m.__g|=1)):(y?t.__c=m=new M(h,w):(t.__c=m=new Ye(h,w),m.constructor=M,m.render=ai),v&&v.sub(m),m.state||(m.state={}),m.__n=r,\nm.__g|=8,m.__h=[],m.__k=[]),y&&(m.__s||(m.__s=m.state),M.getDerivedStateFromProps&&(m.__s==m.state&&(m.__s=se({},m.__s)),se(m.__s,M.getDerivedStateFromProps(h,m.\n__s)))),g=m.props,_=m.state,m.__v=t,n.__c){if(h!==g&&y&&!M.getDerivedStateFromProps&&m.componentWillReceiveProps&&m.componentWillReceiveProps(h,w),t.__v==n.__v&&\n!(8&m.__g)||!(4&m.__g)&&m.shouldComponentUpdate&&m.shouldComponentUpdate(h,m.__s,w)===!1){t.__v!=n.__v&&(m.props=h,m.state=m.__s,m.__g&=-9),t.__e=n.__e,t.__k=n.\n__k,t.__k.some(function(A){A&&(A.__=t)}),Je.push.apply(m.__h,m.__k),m.__k=[],m.__h.length&&a.push(m),s=ce(n);break e}m.componentWillUpdate&&m.componentWillUpdate(\nh,m.__s,w),y&&m.componentDidUpdate&&m.__h.push(function(){m.componentDidUpdate(g,_,x)})}else y&&!M.getDerivedStateFromProps&&m.componentWillMount&&m.componentWillMount(),\ny&&m.componentDidMount&&m.__h.push(m.componentDidMount);m.context=w,m.props=h,m.__P=e,m.__g&=-5,F=k.__r,b=y?1:25;do m.__g&=-9,F&&F(t),f=m.render(m.props,m.state=\nm.__s,m.context);while(8&m.__g&&--b);y&&(Je.push.apply(m.__h,m.__k),m.__k=[]),m.state=m.__s,m.getChildContext&&(r=se({},r,m.getChildContext())),y&&n.__c&&m.getSnapshotBeforeUpdate&&\n(x=m.getSnapshotBeforeUpdate(g,_)),P=f&&f.type===$&&f.key==null?f.props.children:f,h.__P&&(f=s,i=(e=h.__P).namespaceURI,c=o=null,n.props&&n.props.__P!=e&&(n.__k.\nsome(function(A){A&&Rt(A,A)}),n.__k=null),s=n.__k&&ce(n,0)),s=Bn(e,P,t,n,r,i,o,a,s,c,l),h.__P&&(t.__e=null,s=f),t.__u&=-161,d&&d.some(ae),m.__h.length&&a.push(m),\n1&m.__g&&(m.__g&=-4)}catch(A){if(a.length=p,t.__v=null,c||o)if(A&&A.then){if(t.__u|=128|c,o){for(~(O=o.indexOf(s||void 0))||(O=o.length);(I=o[O-1])&&I.nodeType==\n8;)O--;for(;O<o.length;O++)if(I=o[O])if(o[O]=null,C){if(I==N)break}else{if(I.nodeType!=8)break;I.data.startsWith("$s")&&(N=Xe(C=I))}}if(!C){for(;s&&s.nodeType==\n8&&s.nextSibling;)s=s.nextSibling;C=s}(f=Xe(C=t.__c.__z||(t.__c.__z=C)))?(t.__e=C,s=f):t.__e=s,s=s&&s.nextSibling}else o&&o.some(ae);else t.__e=n.__e;t.__k||(t.\n__k=n.__k||[]),t.__k.some(function(K){K&&(K.__=t)}),A&&A.then||Kn(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),k.__e(A,t,n)}}else s=t.__e=ii(n.__e,t,n,r,i,o,a,c,l,\ne);return(f=k.diffed)&&f(t),s}function Xe(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(\n"$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function Kn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(Kn))}function Hn(e,t,n){for(var r=0;r<\nn.length;)It(n[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(o){o.call(i)})}catch(o){k.__e(o,i.__v)}})}function ii(e,t,n,r,i,o,a,s,c,l){\nvar f,d,p,m,g,_,x,h,y=n.props||Ze,v=t.props,w=t.type;if(w=="svg"?i="http://www.w3.org/2000/svg":w=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://w\\\nww.w3.org/1999/xhtml"),o){for(f=0;f<o.length;f++)if((g=o[f])&&(w?g.localName==w:g.nodeType==3)){e=g,o[f]=null;break}}if(!e){if(h=l.ownerDocument||document,!w)return h.\ncreateTextNode(v);e=h.createElementNS(i,w,v.is?v:l),s&&(k.__m&&k.__m(t,o),s=!1),o=null}if(w){if(l=w=="template"&&e.content||e,o=w=="textarea"&&v.defaultValue!=null?\nnull:o&&Rn.call(l.childNodes),!s&&o)for(y={},f=0;f<e.attributes.length;f++)y[(g=e.attributes[f]).name]=g.value;for(f in y)g=y[f],f=="dangerouslySetInnerHTML"?p=\ng:f=="children"||f in v||f=="value"&&"defaultValue"in v||f=="checked"&&"defaultChecked"in v||je(e,f,null,g,i);for(f in v)g=v[f],f=="children"?m=g:f=="dangerousl\\\nySetInnerHTML"?d=g:f=="value"?_=g:f=="checked"?x=g:s&&typeof g!="function"||y[f]===g||je(e,f,g,y[f],i);d?(s||p&&(d.__html==p.__html||d.__html==e.innerHTML)||(e.\ninnerHTML=d.__html),t.__k=[]):(p&&(e.textContent=""),(w=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&ti.test(w))&&(i="http://www.w3.org/1999/xhtml"),\nBn(l,m,t,n,r,i,o,a,o?o[0]:n.__k&&ce(n,0),s,c),o&&o.some(ae)),s&&w!="textarea"||(f="value",w=="progress"&&_==null?e.removeAttribute(f):_==null||_===e[f]&&(w!="pr\\\nogress"||_)||je(e,f,_,y[f],i),f="checked",x!=null&&x!=e[f]&&je(e,f,x,y[f],i))}else y===v||s&&e.data==v||(e.data=v);return e}function It(e,t,n,r){try{typeof e=="\\\nfunction"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){k.__e(i,n)}}function Rt(e,t,n){var r,\ni,o,a;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||It(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(s){\nk.__e(s,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&Rt(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=Xe(r,o=[]))&&\n(r==e.__e&&o.some(ae),ae(i),ae(r)),ae(e.__e)),e.__e=e.__c=e.__=null}function ai(e,t,n){return this.constructor(e,n)}function Un(e,t){var n,r,i,o;k.__&&k.__(e,t),\nt.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Ge($,{children:[e]}),i=[],o=[],Lt(t,t.__k,r||Ze,Ze,t.namespaceURI,r?null:t.firstChild?Rn.\ncall(t.childNodes):null,i,r?r.__e:t.firstChild,n,o),Hn(i,t.__k,o),t.__k.props.children=null}function qn(e){function t(n){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=\nfunction(o){this.props.value!=o.value&&r.forEach(function(a){a.__g|=4,At(a)})},this.sub=function(o){r.add(o);var a=o.componentWillUnmount;o.componentWillUnmount=\nfunction(){r.delete(o),a&&a.call(o)}}),n.children}return t.__c="__cC"+Ln++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}k={__e:function(e,t,n,r){for(var i,o,a;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(\no.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(s){e=s}}throw Qe=0,e}},Tn=0,ei=function(e){\nreturn e!=null&&e.constructor===Ae},Ye.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=se({},this.state)),typeof e=="function"&&(e=\ne(se({},n),this.props)),e&&(se(n,e),this.__v&&(t&&this.__k.push(t),At(this)))},Ye.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),At(\nthis))},Ye.prototype.render=$,ne=[],Qe=0,An=function(e,t){return e.__v.__b-t.__v.__b},ze=Symbol(),On=/(PointerCapture)$|Capture$/i,Ot=0,Tt={},Ln=0;var Vn="report-data",Wn="report",ye={slower:"\\u25B2",unsure:"\\u25C6",faster:"\\u25BC"},xe=({status:e})=>e in ye;var Jn,H,jn,Et=Object.is,et=0,er=[],tt=[],R=k,zn=R.__r,Gn=R.diffed,Yn=R.__c,Xn=R.unmount;function Le(e){var t=Jn++;R.__h&&R.__h(H,t,et||e),et=0;var n=H.__H||(H.\n__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function V(e){return et=1,si(ir,e)}function si(e,t,n){var r,i=Le(2);return i.t=e,i.__c||(i.__=[n?n(t):ir(void 0,\nt),function(o){var a=(i.__N||i.__)[0],s=i.t(a,o);Et(a,s)||(i.__N=[s,i.__[1]],i.__c.setState({}))}],i.__c=H,H.__f||(H.__f=!0,H.shouldComponentUpdate=(r=H.shouldComponentUpdate,\nfunction(o,a,s){var c=this.__H;if(!c)return!0;var l=!1,f=this.props!=o;if(c.__.some(function(p){p.__N&&(l=!0,Et(p.__[0],p.__N[0])||(f=!0))}),r){var d=r.call(this,\no,a,s);return l?d||f:d}return!l||f}))),i.__}function Dt(e,t){var n=Le(3);!R.__s&&Kt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,H.__H.__h.push(n))}function tr(e,t){var n=Le(\n4);!R.__s&&Kt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,H.__h.push(n))}function nr(e){return et=5,X(function(){return{current:e}},[])}function X(e,t){var n=Le(7);return Kt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function rr(e){var t=H.context[e.__c],n=Le(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(H)),t.props.value):e.__}function or(e){for(var t,n=[],r=function(){try{Oe(t)}catch(i){e?R.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=tt.shift();)r();tt=n}function ci(){\nvar e;do for(or(1);e=er.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Oe),t.__h.some(Bt),t.__h=[]}catch(n){t.__h=[],R.__e(n,e.__v)}}while(tt.length)}R.__k=or,\nR.__r=function(e){zn&&zn(e);var t=e.__c,n=t.__H;n&&(H==t?t.__h=[]:(n.__h.some(Oe),n.__h.some(Bt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),\nH=t,Jn=0},R.diffed=function(e){Gn&&Gn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&Zn(er.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),H=null},R.__c=function(e,t){\nt.some(function(n){try{n.__h.some(Oe),n.__h=n.__h.filter(function(r){return!r.__||Bt(r)})}catch(r){n.__h=[function(){throw r}]}}),Yn&&Yn(e,t)},R.unmount=function(e){\nXn&&Xn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,\nZn(tt.push(i))}else Oe(i)}catch(o){t=o}}),r.__H=void 0,t&&R.__e(t,r.__v))};var Qn=typeof requestAnimationFrame=="function";function li(e){var t=function(){clearTimeout(\nn),Qn&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=Qn&&requestAnimationFrame(t)}function Zn(e){e!=1&&jn==R.requestAnimationFrame||((jn=R.requestAnimationFrame)||\nli)(ci)}function Oe(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Bt(e){e.__c=e.__()}function Kt(e,t){return!e||e.length!=t.length||t.some(function(n,r){\nreturn!Et(n,e[r])})}function ir(e,t){return typeof t=="function"?t(e):t}var ee=(...e)=>e.map((t,n)=>[1e3**n,1e3**n,t]),ui={ns:ee(" ns"," \\xB5s"," ms"," s"),bytes:[[0,1," B"],[1e5,1e3," kB"],...ee("",""," MB"," GB"," TB").slice(2)],count:[\n[0,1,""],...ee("",""," M"," G"," T"," P").slice(2)],"GB/s":ee(" GB/s"," TB/s"),"GFLOP/s":ee(" GFLOP/s"," TFLOP/s"," PFLOP/s"),"FLOP/B":ee(" FLOP/B"),MHz:ee(" MH\\\nz"),percent:ee("%"),ratio:ee("")};function Ht(e,t){let n=ui[t];return n.findLast(([r])=>Math.abs(e)>=r*.9995)??n[0]}function B(e){let t=String(Math.round(e));return t.\nlength>3?t.replace(/\\B(?=(\\d{3})+$)/g,","):t}function Ut(e,[,t],n){let r=e/t;return Math.abs(r)>=10**n-.5||Number.isInteger(r)&&(t===1||r===0)?B(r):r.toPrecision(\nn)}var qt=e=>e==="percent"?2:3;function T(e,t){if(e===void 0)return"";let n=Ht(e,t);return Ut(e,n,qt(t))+n[2]}function U(e,t,n){if(e===void 0||t===void 0)return T(\nt??e,n);let r=Ht(t,n);return e!==0&&r!==Ht(e,n)?`${T(e,n)} \\u2192 ${T(t,n)}`:`${Ut(e,r,qt(n))} \\u2192 ${Ut(t,r,qt(n))}${r[2]}`}function Wt(e){let t=Math.abs(e)*\n100;return t>=9.95?B(t):t.toFixed(1)}var Vt=e=>(Math.abs(e)<5e-4?"":e<0?"\\u2212":"+")+Wt(e),be=e=>`${Wt(e)}%`,re=e=>`${Vt(e)}%`;function ar(e,[t,n]){let r=(n-t)/\n2;return Math.abs(t+r-e)>Math.max(.1*r,.005)?`(${Vt(t)} to ${Vt(n)})`:`\\xB1${r>=.02?B(r*100):Wt(r)}`}function nt(e,t,n=`${t}s`){return`${B(e)} ${e===1?t:n}`}var le=e=>({code:e});function jt(e,t){return e.flatMap((n,r)=>r===0?n:[t,...n])}function Ie(e){return e.map(t=>typeof t=="string"?t:"code"in t?t.code:t.strong).join("")}function zt(e,t){let n=e.map((i,o)=>t.some(a=>a[o]?.some(s=>s!==""))),r=(i,o)=>n[o];\nreturn{columns:e.filter(r),rows:t.map(i=>i.filter(r))}}var sr=({subject:e,facts:t})=>e.length>0?[e,...t]:t;var fi=(e,t)=>2*e+(t==="after"?1:0);function cr({metrics:e,counters:t,values:n}){let r=new Map([...e,...t].map((s,c)=>[s,c])),i=e.length+t.length,o=atob(n),a=new DataView(\nnew ArrayBuffer(4));return(s,c,l)=>{let f=r.get(l);if(f===void 0)return;let d=4*(fi(s,c)*i+f);for(let m=0;m<4;m++)a.setUint8(m,o.charCodeAt(d+m));let p=a.getFloat32(\n0,!0);return Number.isFinite(p)?p:void 0}}function Gt(e,t,n){let r=e.get(t);return r===void 0&&(r=n(),e.set(t,r)),r}function Yt(e,t){let n=new Map;for(let r of e)Gt(n,t(r),()=>[]).push(r);return n}function lr(e,t){\nlet n=0;for(let r of e)n+=t(r);return n}function ur(e,t){let n,r=Number.NEGATIVE_INFINITY;for(let i of e){let o=t(i);o>r&&([n,r]=[i,o])}return n}var S=(e,t,n="exact")=>({label:e,unit:t,additive:!0,worse:"higher",noise:n}),j=(e,t,n)=>({...S(e,t,n),additive:!1}),L=(e,t,n)=>({...j(e,t,n),worse:"lower"}),mi={\nflops:S("FLOPs","count"),valuFlopsF16:S("VALU F16 FLOPs","count"),valuFlopsF32:S("VALU F32 FLOPs","count"),valuFlopsF64:S("VALU F64 FLOPs","count"),mfmaFlopsF6F4:S(\n"MFMA F6 and F4 FLOPs","count"),mfmaFlopsF8:S("MFMA F8 FLOPs","count"),mfmaFlopsF16:S("MFMA F16 FLOPs","count"),mfmaFlopsBF16:S("MFMA BF16 FLOPs","count"),mfmaFlopsF32:S(\n"MFMA F32 FLOPs","count"),mfmaFlopsF64:S("MFMA F64 FLOPs","count"),mfmaOpsI8:S("MFMA I8 operations","count"),intOps:S("VALU integer operations","count"),allOps:S(\n"operations of all kinds","count"),hbmBytes:S("HBM traffic","bytes","cache"),hbmReadBytes:S("HBM reads","bytes","cache"),hbmWriteBytes:S("HBM writes","bytes","c\\\nache"),l2Bytes:S("L2 traffic","bytes","cache"),l1Bytes:S("vL1D traffic","bytes"),ldsBytes:S("LDS traffic","bytes"),hbmIntensity:L("intensity at HBM","FLOP/B","c\\\nache"),l2Intensity:L("intensity at L2","FLOP/B","cache"),l1Intensity:L("intensity at vL1D","FLOP/B","exact"),ldsIntensity:L("intensity at LDS","FLOP/B","exact"),\ngflopsPerS:L("throughput","GFLOP/s","timed"),hbmGBPerS:L("HBM bandwidth","GB/s","timed"),l2GBPerS:L("L2 bandwidth","GB/s","timed"),l1GBPerS:L("vL1D bandwidth","\\\nGB/s","timed"),ldsGBPerS:L("LDS bandwidth","GB/s","timed"),percentOfRoof:L("percent of roof","percent","timed"),l2HitPercent:L("L2 hit rate","percent","cache"),\nl1HitPercent:L("vL1D hit rate","percent","cache"),ldsConflictsPerAccess:j("LDS bank conflicts per access","ratio","exact"),coalescingPercent:L("coalescing","per\\\ncent","exact"),l2RequestsPerInstruction:j("L2 requests per memory instruction","ratio","cache"),activeLanes:L("active lanes","ratio","exact"),dependencyWaitPercent:j(\n"cycles waiting on dependencies","percent","cycles"),issueWaitPercent:j("cycles waiting to issue","percent","cycles"),valuBusyPercent:L("VALU busy","percent","c\\\nycles"),mfmaBusyPercent:L("MFMA busy","percent","cycles"),achievedWavesPerCu:L("achieved waves per CU","ratio","cycles"),clockMHz:L("clock","MHz","cache"),occupancy:L(\n"occupancy in waves per CU","ratio","exact"),vgprs:j("VGPRs","count","exact"),agprs:j("AGPRs","count","exact"),sgprs:j("SGPRs","count","exact"),ldsPerWorkgroup:j(\n"LDS per workgroup","bytes","exact"),scratchBytes:j("scratch per work-item","bytes","exact")},W={hbm:"HBM",l2:"L2",l1:"vL1D",lds:"LDS"};var pi={time:j("time","ns","timed"),calls:j("launches","count","exact"),SQ_INSTS_VALU:S("vector instructions","count"),SQ_INSTS_SALU:S("scalar instructions","co\\\nunt"),SQ_INSTS_VMEM:S("memory instructions","count"),SQ_INSTS_LDS:S("LDS instructions","count"),SQ_INSTS_MFMA:S("MFMA instructions","count"),SQ_WAVES:S("waves",\n"count"),SQ_LDS_BANK_CONFLICT:S("LDS bank conflict cycles","count")},di=/^(SQ_INSTS_|SQ_WAVES$|SQ_LDS_(IDX_ACTIVE|BANK_CONFLICT)$|TCP_TOTAL_|TA_\\w*WAVEFRONTS)/,\nhi=/CYCLE|STALL|WAIT|BUSY|ACTIVE|IDLE|LATENCY|LEVEL|GRBM_|UTIL|EVICT|UTCL|Occupancy/i,gi=/HIT|UTIL|Occupancy/i,_i=new Map(Object.entries({...mi,...pi}));function Xt(e){\nreturn Gt(_i,e,()=>{let t=di.test(e)?"exact":hi.test(e)?"cycles":"cache";return{...S(e,"count",t),worse:gi.test(e)?"lower":"higher"}})}var yi=/[^\\P{Cc}\\n\\t]|[\\p{Cf}\\p{Cs}\\u2028\\u2029]/gu,xi=/\\x1b\\[[\\d;]*m/g,bi=/[^\\n\\t -~\xB5\xB1\xB7\u2026\u2192\u2212]/;function Qt(e){return(bi.test(e)?e.replace(xi,"").replace(\n/\\r\\n?/g,`\n`).replace(yi,"\\uFFFD"):e).replace(/##\\[/g,"## [").replace(/(^|\\n)([^\\S\\n]*):(?=:)/g,"$1$2: ")}var wi=/^[\\w.,%+\u2212\u2192\xB5]*(?: [\\w.,%+\u2212\u2192\xB5]+){0,4}$/,Zt=e=>wi.\ntest(e)?e:Qt(e.replace(/\\s\\s+|[^\\S ]/g," "));function z(e,t){return e.length>t?`${e.slice(0,t-1)}\\u2026`:e}function oe(e){return e?.totalNs===void 0||e.calls===0?void 0:e.totalNs/e.calls}function fr(e=""){return Object.entries(W).find(([t])=>t===e)?.[1]??e}var ue="\\u2020",\nrt=`${ue} Rests on the baseline\'s counters, since not every pass was run`;var Mi=Symbol.for("pv"),ki=0;function u(e,t,n,r,i,o){t||(t={});var a,s,c=t;if("ref"in c&&typeof e!="function")for(s in c={},t)s=="ref"?a=t[s]:c[s]=t[s];var l={type:e,props:c,key:n,ref:a,__k:null,\n__:null,__b:0,__e:null,__c:null,constructor:Mi,__v:--ki,__i:-1,__u:0};return(i||o)&&(l.__source=i,l.__self=o),k.vnode&&k.vnode(l),l}var Si=["unjudged","unchanged","faster","removed","new","unsure","slower"],mr=({time:e,after:t,before:n})=>e?.after??oe(t??n),ot={title:"Kernel",text:({shortName:e})=>e,\nkey:({shortName:e})=>e.toLowerCase()},pr={title:"Status",class:"wide",text:({status:e})=>e==="unjudged"?"not judged":e,dress:(e,{status:t})=>u("span",{class:t,children:e}),\nkey:({status:e})=>Si.indexOf(e)},dr=[{title:"Calls",class:"number wide",text:({before:e,after:t})=>U(e?.calls===t?.calls?void 0:e?.calls,t?.calls,"count"),key:({\nbefore:e,after:t})=>(t??e)?.calls},{title:"Time per call",class:"number",text:e=>U(e.time?.before??(e.after&&oe(e.before)),mr(e),"ns"),key:mr},{title:"Change",class:"\\\nnumber",text:({status:e,time:t})=>t?re(t.change):e==="new"||e==="removed"?e:"",dress:(e,{status:t})=>ye[t]?u("b",{class:t,children:`${ye[t]} ${e}`}):e,key:({time:e})=>e?.\nchange},{title:"Time in all",class:"number wide",text:({after:e})=>T(e?.totalNs,"ns"),key:({after:e})=>e?.totalNs},{title:"Share",class:"number share",text:({after:e})=>e?.\nshare===void 0?"":be(e.share),dress:(e,{after:t})=>u("span",{style:`--share:${(t?.share??0).toFixed(4)}`,children:e}),key:({after:e})=>e?.share},{title:"Of roof",\nclass:"number wide",text:({roof:e})=>e,key:({place:e},t)=>t(e,"after","percentOfRoof")},{title:"Nearest roof",class:"wide",text:({after:e})=>fr(e?.limiter),key:({\nafter:e})=>e?.limiter}];function hr(e,{column:t,descending:n},r){let i=e.map(o=>({kernel:o,key:t.key(o,r)}));return i.sort(({key:o},{key:a})=>o===void 0||a===void 0?\n+(o===void 0)-+(a===void 0):o===a?0:o<a===n?1:-1),i.map(({kernel:o})=>o)}function gr(e,t=[]){let n=e.map(o=>o.map(Zt)),r=[];for(let o of n)for(let[a,s]of o.entries())r[a]=Math.max(r[a]??0,s.length);let i=(o,a)=>o[t.includes(a)?"padSt\\\nart":"padEnd"](r[a]??0);return Qt(n.map(o=>o.map(i).join("  ").trimEnd()).join(`\n`))}var Jt=e=>/^[\\da-f]{8,}$/.test(e)?e.slice(0,7):z(e,40);function en({grid:e,workgroup:t},[n,r]=["grid ",", workgroup "]){return e===0?"other shapes":n+B(e)+r+B(t)}\nfunction Pi(e){let t=e.indexOf(".py::");if(t<0)return;let n=/^[^/[]*(?:\\[[^\\]]*\\])?/.exec(e.slice(t))?.[0];return e.slice(e.lastIndexOf("/",t)+1,t)+n}function tn(e){\nlet t=a=>le(z(a.replace(/^nn\\.Module\\./,""),100)),n=Pi(e);if(n&&e.endsWith(n))return[t(n)];let r=e.split("/"),i=r.pop()??"",o=n??r.findLast(a=>a.endsWith(".forw\\\nard"))??r.findLast(a=>a!==i);return o?[t(i)," in ",t(o)]:[t(i)]}function _r({change:e,interval:t}){return e===void 0?[]:[{strong:re(e)},...t?[` ${ar(e,t)}`]:[]]}var $i=["Calls","Time per call","Change","Time in all"].map(e=>({title:e,numeric:!0}));function it(e,t,n,r){let[i,o]=t.map(f=>new Map(f?.map(d=>[n(d),d]))),a=new Set(\n[...i?.keys()??[],...o?.keys()??[]]),s=new Map([...a].map(f=>[f,r(f)])),c=Yt(s.values(),Ie),l=[...s].map(([f,d])=>{let[p,m]=[o?.get(f),i?.get(f)],[g,_]=[oe(p),oe(\nm)],x=o?.size&&i?.size&&!(p&&m),h=[U(p?.calls===m?.calls?void 0:p?.calls,m?.calls,"count"),U(g,_,"ns"),g&&_?re(_/g-1):x?p?"gone":"new":"",U(p?.totalNs,m?.totalNs,\n"ns")];return[(c.get(Ie(d))?.length??0)>1?[le(z(f,1e3))]:d,...h.map(v=>[v])]});return zt([{title:e},...$i],l)}function yr(e,t){let n=({name:r})=>r;return[it("Gr\\\nid / workgroup",[e?.shapes,t?.shapes],r=>en(r,[""," / "]),r=>[r]),it("Operator",[e?.operators,t?.operators],n,tn),it("Rank",[e?.ranks,t?.ranks],({rank:r})=>String(\nr),r=>[r]),it("Host call",[e?.apiCalls,t?.apiCalls],n,r=>[le(z(r,100))])].filter(({rows:r})=>r.length>0)}var nn=qn(void 0);function D(){let e=rr(nn);if(!e)throw new Error("A part of a section was drawn outside one.");return e}function at({anchor:e,reveal:t},n){let r=i=>{\ni.preventDefault(),t(n)};return{href:`#${e(n)}`,onClick:r}}function xr({kernel:e}){let{section:t,read:n}=D(),i=[...Object.entries(W).map(([o,a])=>({label:a,metric:`${o}GBPerS`,unit:"GB/s",ceiling:()=>t.device?.ceilings?.\nbandwidth[o]})),{label:"Compute",metric:"gflopsPerS",unit:"GFLOP/s",ceiling:o=>e[o]?.computeRoof}].flatMap(({label:o,metric:a,unit:s,ceiling:c})=>{let[l,f]=["be\\\nfore","after"].map(p=>{let[m,g]=[n(e.place,p,a),c(p)];return m!==void 0&&g?100*m/g:void 0});if(f===void 0||!(l||f))return[];let d=e.fromBaseline?.includes(a)?ue:\n"";return[u("div",{class:"gauge",children:[u("span",{children:o}),u("span",{class:"track",children:[l!==void 0&&u("i",{class:"before",style:`width:${Math.min(l,\n100).toFixed(1)}%`}),u("i",{style:`width:${Math.min(f,100).toFixed(1)}%`})]}),u("span",{class:"number",children:[U(l,f,"percent")+d," ",u("small",{children:["of\\\n ",T(c("after"),s)]})]})]})]});return i.length===0?null:u($,{children:[u("h3",{children:"Against the ceilings"}),u("div",{class:"gauges",children:i})]})}var br=.05,wr=({old:e,now:t})=>e===void 0||t===void 0||e===t?0:t/e-1,on=e=>Math.abs(wr(e))>=br,an=({old:e,now:t})=>!e&&!t,Ni=e=>/^v[A-Z]/.test(e)?e:e.charAt(0).\ntoUpperCase()+e.slice(1);function rn({kernel:{before:e,after:t,fromBaseline:n},title:r,figures:i,open:o,raw:a}){if(i.length===0)return null;let s=c=>{let{name:l,\nold:f,now:d}=c,{label:p,unit:m}=Xt(l),g=wr(c);return u("tr",{class:an(c)?"zero":a&&on(c)?"notable":void 0,children:[a?u("td",{class:"counter",children:l}):u("td",\n{title:l,children:Ni(p)}),e&&u("td",{children:T(f,m)}),t&&u("td",{children:T(d,m)+(n?.includes(l)?ue:"")}),e&&t&&u("td",{children:g===0?"":f===0?"from 0":re(g)})]})};\nreturn u("details",{open:o,children:[u("summary",{children:`${r} (${i.length})`}),u("div",{class:"scroll",children:u("table",{class:"figures",children:[u("thead",\n{children:u("tr",{children:[u("th",{children:"Per call"}),e&&u("th",{children:"Baseline"}),t&&u("th",{children:e?"Candidate":"Value"}),e&&t&&u("th",{children:"C\\\nhange"})]})}),u("tbody",{children:i.map(s)})]})})]})}function vr({kernel:e}){let{section:t,read:n}=D(),r=s=>s.map(c=>({name:c,old:n(e.place,"before",c),now:n(e.\nplace,"after",c)})).filter(({old:c,now:l})=>(c??l)!==void 0).sort((c,l)=>Number(an(c))-Number(an(l))),i=r(t.figures.metrics),o=i.filter(on),a=i.filter(s=>!on(s));\nreturn u("div",{children:[u(rn,{kernel:e,title:`Metrics that moved by ${100*br}% or more`,figures:o,open:!0}),u(rn,{kernel:e,title:o.length>0?"Other metrics":"M\\\netrics",figures:a,open:!e.before}),u(rn,{kernel:e,title:"Counters",figures:r(t.figures.counters),raw:!0}),!!e.fromBaseline?.length&&u("p",{class:"note",children:[\nrt,"."]})]})}function Re(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function Fi(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function Mr(e){let t,n,\nr;e.length!==2?(t=Re,n=(s,c)=>Re(e(s),c),r=(s,c)=>e(s)-c):(t=e===Re||e===Fi?e:Ci,n=e,r=e);function i(s,c,l=0,f=s.length){if(l<f){if(t(c,c)!==0)return f;do{let d=l+\nf>>>1;n(s[d],c)<0?l=d+1:f=d}while(l<f)}return l}function o(s,c,l=0,f=s.length){if(l<f){if(t(c,c)!==0)return f;do{let d=l+f>>>1;n(s[d],c)<=0?l=d+1:f=d}while(l<f)}\nreturn l}function a(s,c,l=0,f=s.length){let d=i(s,c,l,f-1);return d>l&&r(s[d-1],c)>-r(s[d],c)?d-1:d}return{left:i,center:a,right:o}}function Ci(){return 0}function Ti(e){\nreturn e===null?NaN:+e}var kr=Mr(Re),Sr=kr.right,vc=kr.left,Mc=Mr(Ti).center;var kc=Pr($r),Sc=Pr(Ai);function Pr(e){return function(t,n,r=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((r=+r)>=0))throw new RangeError("invalid\\\n ry");let{data:i,width:o,height:a}=t;if(!((o=Math.floor(o))>=0))throw new RangeError("invalid width");if(!((a=Math.floor(a!==void 0?a:i.length/o))>=0))throw new RangeError(\n"invalid height");if(!o||!a||!n&&!r)return t;let s=n&&e(n),c=r&&e(r),l=i.slice();return s&&c?(we(s,l,i,o,a),we(s,i,l,o,a),we(s,l,i,o,a),ve(c,i,l,o,a),ve(c,l,i,o,\na),ve(c,i,l,o,a)):s?(we(s,i,l,o,a),we(s,l,i,o,a),we(s,i,l,o,a)):c&&(ve(c,i,l,o,a),ve(c,l,i,o,a),ve(c,i,l,o,a)),t}}function we(e,t,n,r,i){for(let o=0,a=r*i;o<a;)\ne(t,n,o,o+=r,1)}function ve(e,t,n,r,i){for(let o=0,a=r*i;o<r;++o)e(t,n,o,o+a,r)}function Ai(e){let t=$r(e);return(n,r,i,o,a)=>{i<<=2,o<<=2,a<<=2,t(n,r,i+0,o+0,a),\nt(n,r,i+1,o+1,a),t(n,r,i+2,o+2,a),t(n,r,i+3,o+3,a)}}function $r(e){let t=Math.floor(e);if(t===e)return Oi(e);let n=e-t,r=2*e+1;return(i,o,a,s,c)=>{if(!((s-=c)>=\na))return;let l=t*o[a],f=c*t,d=f+c;for(let p=a,m=a+f;p<m;p+=c)l+=o[Math.min(s,p)];for(let p=a,m=s;p<=m;p+=c)l+=o[Math.min(s,p+f)],i[p]=(l+n*(o[Math.max(a,p-d)]+\no[Math.min(s,p+d)]))/r,l-=o[Math.max(a,p-f)]}}function Oi(e){let t=2*e+1;return(n,r,i,o,a)=>{if(!((o-=a)>=i))return;let s=e*r[i],c=a*e;for(let l=i,f=i+c;l<f;l+=\na)s+=r[Math.min(o,l)];for(let l=i,f=o;l<=f;l+=a)s+=r[Math.min(o,l+c)],n[l]=s/t,s-=r[Math.max(i,l-c)]}}var Li=Array.prototype,Pc=Li.slice;var Ii=Math.sqrt(50),Ri=Math.sqrt(10),Ei=Math.sqrt(2);function st(e,t,n){let r=(t-e)/Math.max(0,n),i=Math.floor(Math.log10(r)),o=r/Math.pow(10,i),a=o>=Ii?10:o>=\nRi?5:o>=Ei?2:1,s,c,l;return i<0?(l=Math.pow(10,-i)/a,s=Math.round(e*l),c=Math.round(t*l),s/l<e&&++s,c/l>t&&--c,l=-l):(l=Math.pow(10,i)*a,s=Math.round(e/l),c=Math.\nround(t/l),s*l<e&&++s,c*l>t&&--c),c<s&&.5<=n&&n<2?st(e,t,n*2):[s,c,l]}function lt(e,t,n){if(t=+t,e=+e,n=+n,!(n>0))return[];if(e===t)return[e];let r=t<e,[i,o,a]=r?\nst(t,e,n):st(e,t,n);if(!(o>=i))return[];let s=o-i+1,c=new Array(s);if(r)if(a<0)for(let l=0;l<s;++l)c[l]=(o-l)/-a;else for(let l=0;l<s;++l)c[l]=(o-l)*a;else if(a<\n0)for(let l=0;l<s;++l)c[l]=(i+l)/-a;else for(let l=0;l<s;++l)c[l]=(i+l)*a;return c}function ct(e,t,n){return t=+t,e=+e,n=+n,st(e,t,n)[2]}function Nr(e,t,n){t=+t,\ne=+e,n=+n;let r=t<e,i=r?ct(t,e,n):ct(e,t,n);return(r?-1:1)*(i<0?1/-i:i)}var $c=Bi(Math.random);function Bi(e){return function(n,r=0,i=n.length){let o=i-(r=+r);for(;o;){let a=e()*o--|0,s=n[o+r];n[o+r]=n[a+r],n[a+r]=s}return n}}function Pe(e,t,n){e.prototype=t.prototype=n,n.constructor=e}function De(e,t){var n=Object.create(e.prototype);for(var r in t)n[r]=t[r];return n}function ie(){}\nvar de=.7,Se=1/de,Me="\\\\s*([+-]?\\\\d+)\\\\s*",Ee="\\\\s*([+-]?(?:\\\\d*\\\\.)?\\\\d+(?:[eE][+-]?\\\\d+)?)\\\\s*",Q="\\\\s*([+-]?(?:\\\\d*\\\\.)?\\\\d+(?:[eE][+-]?\\\\d+)?)%\\\\s*",Di=/^#([0-9a-f]{3,8})$/,\nKi=new RegExp(`^rgb\\\\(${Me},${Me},${Me}\\\\)$`),Hi=new RegExp(`^rgb\\\\(${Q},${Q},${Q}\\\\)$`),Ui=new RegExp(`^rgba\\\\(${Me},${Me},${Me},${Ee}\\\\)$`),qi=new RegExp(`^rg\\\nba\\\\(${Q},${Q},${Q},${Ee}\\\\)$`),Vi=new RegExp(`^hsl\\\\(${Ee},${Q},${Q}\\\\)$`),Wi=new RegExp(`^hsla\\\\(${Ee},${Q},${Q},${Ee}\\\\)$`),Fr={aliceblue:15792383,antiquewhite:16444375,\naqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,\ncadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,\ndarkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,\ndarkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,\ndeeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,\ngainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,\nindianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,\nlightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,\nlightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,\nlinen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,\nmediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,\nnavy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,\npalevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,\nred:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,\nskyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,\ntomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};Pe(ie,$e,{copy(e){return Object.\nassign(new this.constructor,this,e)},displayable(){return this.rgb().displayable()},hex:Cr,formatHex:Cr,formatHex8:ji,formatHsl:zi,formatRgb:Tr,toString:Tr});function Cr(){\nreturn this.rgb().formatHex()}function ji(){return this.rgb().formatHex8()}function zi(){return Kr(this).formatHsl()}function Tr(){return this.rgb().formatRgb()}\nfunction $e(e){var t,n;return e=(e+"").trim().toLowerCase(),(t=Di.exec(e))?(n=t[1].length,t=parseInt(t[1],16),n===6?Ar(t):n===3?new E(t>>8&15|t>>4&240,t>>4&15|t&\n240,(t&15)<<4|t&15,1):n===8?ut(t>>24&255,t>>16&255,t>>8&255,(t&255)/255):n===4?ut(t>>12&15|t>>8&240,t>>8&15|t>>4&240,t>>4&15|t&240,((t&15)<<4|t&15)/255):null):(t=\nKi.exec(e))?new E(t[1],t[2],t[3],1):(t=Hi.exec(e))?new E(t[1]*255/100,t[2]*255/100,t[3]*255/100,1):(t=Ui.exec(e))?ut(t[1],t[2],t[3],t[4]):(t=qi.exec(e))?ut(t[1]*\n255/100,t[2]*255/100,t[3]*255/100,t[4]):(t=Vi.exec(e))?Ir(t[1],t[2]/100,t[3]/100,1):(t=Wi.exec(e))?Ir(t[1],t[2]/100,t[3]/100,t[4]):Fr.hasOwnProperty(e)?Ar(Fr[e]):\ne==="transparent"?new E(NaN,NaN,NaN,0):null}function Ar(e){return new E(e>>16&255,e>>8&255,e&255,1)}function ut(e,t,n,r){return r<=0&&(e=t=n=NaN),new E(e,t,n,r)}\nfunction mn(e){return e instanceof ie||(e=$e(e)),e?(e=e.rgb(),new E(e.r,e.g,e.b,e.opacity)):new E}function Ke(e,t,n,r){return arguments.length===1?mn(e):new E(e,\nt,n,r??1)}function E(e,t,n,r){this.r=+e,this.g=+t,this.b=+n,this.opacity=+r}Pe(E,Ke,De(ie,{brighter(e){return e=e==null?Se:Math.pow(Se,e),new E(this.r*e,this.g*\ne,this.b*e,this.opacity)},darker(e){return e=e==null?de:Math.pow(de,e),new E(this.r*e,this.g*e,this.b*e,this.opacity)},rgb(){return this},clamp(){return new E(me(\nthis.r),me(this.g),me(this.b),mt(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&\nthis.opacity<=1},hex:Or,formatHex:Or,formatHex8:Gi,formatRgb:Lr,toString:Lr}));function Or(){return`#${fe(this.r)}${fe(this.g)}${fe(this.b)}`}function Gi(){return`\\\n#${fe(this.r)}${fe(this.g)}${fe(this.b)}${fe((isNaN(this.opacity)?1:this.opacity)*255)}`}function Lr(){let e=mt(this.opacity);return`${e===1?"rgb(":"rgba("}${me(\nthis.r)}, ${me(this.g)}, ${me(this.b)}${e===1?")":`, ${e})`}`}function mt(e){return isNaN(e)?1:Math.max(0,Math.min(1,e))}function me(e){return Math.max(0,Math.min(\n255,Math.round(e)||0))}function fe(e){return e=me(e),(e<16?"0":"")+e.toString(16)}function Ir(e,t,n,r){return r<=0?e=t=n=NaN:n<=0||n>=1?e=t=NaN:t<=0&&(e=NaN),new G(\ne,t,n,r)}function Kr(e){if(e instanceof G)return new G(e.h,e.s,e.l,e.opacity);if(e instanceof ie||(e=$e(e)),!e)return new G;if(e instanceof G)return e;e=e.rgb();\nvar t=e.r/255,n=e.g/255,r=e.b/255,i=Math.min(t,n,r),o=Math.max(t,n,r),a=NaN,s=o-i,c=(o+i)/2;return s?(t===o?a=(n-r)/s+(n<r)*6:n===o?a=(r-t)/s+2:a=(t-n)/s+4,s/=c<\n.5?o+i:2-o-i,a*=60):s=c>0&&c<1?0:a,new G(a,s,c,e.opacity)}function dt(e,t,n,r){return arguments.length===1?Kr(e):new G(e,t,n,r??1)}function G(e,t,n,r){this.h=+e,\nthis.s=+t,this.l=+n,this.opacity=+r}Pe(G,dt,De(ie,{brighter(e){return e=e==null?Se:Math.pow(Se,e),new G(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=\ne==null?de:Math.pow(de,e),new G(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=this.h%360+(this.h<0)*360,t=isNaN(e)||isNaN(this.s)?0:this.s,n=this.l,r=n+(n<.5?\nn:1-n)*t,i=2*n-r;return new E(sn(e>=240?e-240:e+120,i,r),sn(e,i,r),sn(e<120?e+240:e-120,i,r),this.opacity)},clamp(){return new G(Rr(this.h),ft(this.s),ft(this.l),\nmt(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let e=mt(this.\nopacity);return`${e===1?"hsl(":"hsla("}${Rr(this.h)}, ${ft(this.s)*100}%, ${ft(this.l)*100}%${e===1?")":`, ${e})`}`}}));function Rr(e){return e=(e||0)%360,e<0?e+\n360:e}function ft(e){return Math.max(0,Math.min(1,e||0))}function sn(e,t,n){return(e<60?t+(n-t)*e/60:e<180?n:e<240?t+(n-t)*(240-e)/60:t)*255}var Hr=Math.PI/180,\nUr=180/Math.PI,pt=18,qr=.96422,Vr=1,Wr=.82521,jr=4/29,ke=6/29,zr=3*ke*ke,Yi=ke*ke*ke;function Gr(e){if(e instanceof Z)return new Z(e.l,e.a,e.b,e.opacity);if(e instanceof\nte)return Xr(e);e instanceof E||(e=mn(e));var t=fn(e.r),n=fn(e.g),r=fn(e.b),i=cn((.2225045*t+.7168786*n+.0606169*r)/Vr),o,a;return t===n&&n===r?o=a=i:(o=cn((.4360747*\nt+.3850649*n+.1430804*r)/qr),a=cn((.0139322*t+.0971045*n+.7141733*r)/Wr)),new Z(116*i-16,500*(o-i),200*(i-a),e.opacity)}function Yr(e,t,n,r){return arguments.length===1?Gr(e):new Z(e,t,n,r??1)}function Z(e,t,n,r){this.l=+e,this.a=+t,this.b=+n,this.opacity=+r}Pe(Z,Yr,De(ie,{brighter(e){\nreturn new Z(this.l+pt*(e??1),this.a,this.b,this.opacity)},darker(e){return new Z(this.l-pt*(e??1),this.a,this.b,this.opacity)},rgb(){var e=(this.l+16)/116,t=isNaN(\nthis.a)?e:e+this.a/500,n=isNaN(this.b)?e:e-this.b/200;return t=qr*ln(t),e=Vr*ln(e),n=Wr*ln(n),new E(un(3.1338561*t-1.6168667*e-.4906146*n),un(-.9787684*t+1.9161415*\ne+.033454*n),un(.0719453*t-.2289914*e+1.4052427*n),this.opacity)}}));function cn(e){return e>Yi?Math.pow(e,1/3):e/zr+jr}function ln(e){return e>ke?e*e*e:zr*(e-jr)}\nfunction un(e){return 255*(e<=.0031308?12.92*e:1.055*Math.pow(e,1/2.4)-.055)}function fn(e){return(e/=255)<=.04045?e/12.92:Math.pow((e+.055)/1.055,2.4)}function Xi(e){\nif(e instanceof te)return new te(e.h,e.c,e.l,e.opacity);if(e instanceof Z||(e=Gr(e)),e.a===0&&e.b===0)return new te(NaN,0<e.l&&e.l<100?0:NaN,e.l,e.opacity);var t=Math.\natan2(e.b,e.a)*Ur;return new te(t<0?t+360:t,Math.sqrt(e.a*e.a+e.b*e.b),e.l,e.opacity)}function ht(e,t,n,r){return arguments.length===1?Xi(e):new te(e,t,n,r??1)}function te(e,t,n,r){this.h=+e,this.c=+t,this.l=+n,this.opacity=+r}function Xr(e){if(isNaN(\ne.h))return new Z(e.l,0,0,e.opacity);var t=e.h*Hr;return new Z(e.l,Math.cos(t)*e.c,Math.sin(t)*e.c,e.opacity)}Pe(te,ht,De(ie,{brighter(e){return new te(this.h,this.\nc,this.l+pt*(e??1),this.opacity)},darker(e){return new te(this.h,this.c,this.l-pt*(e??1),this.opacity)},rgb(){return Xr(this).rgb()}}));var Qr=-.14861,pn=1.78277,\ndn=-.29227,gt=-.90649,Be=1.97294,Er=Be*gt,Br=Be*pn,Dr=pn*dn-gt*Qr;function Qi(e){if(e instanceof pe)return new pe(e.h,e.s,e.l,e.opacity);e instanceof E||(e=mn(e));\nvar t=e.r/255,n=e.g/255,r=e.b/255,i=(Dr*r+Er*t-Br*n)/(Dr+Er-Br),o=r-i,a=(Be*(n-i)-dn*o)/gt,s=Math.sqrt(a*a+o*o)/(Be*i*(1-i)),c=s?Math.atan2(a,o)*Ur-120:NaN;return new pe(\nc<0?c+360:c,s,i,e.opacity)}function _t(e,t,n,r){return arguments.length===1?Qi(e):new pe(e,t,n,r??1)}function pe(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=\n+r}Pe(pe,_t,De(ie,{brighter(e){return e=e==null?Se:Math.pow(Se,e),new pe(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?de:Math.pow(de,e),new pe(\nthis.h,this.s,this.l*e,this.opacity)},rgb(){var e=isNaN(this.h)?0:(this.h+120)*Hr,t=+this.l,n=isNaN(this.s)?0:this.s*t*(1-t),r=Math.cos(e),i=Math.sin(e);return new E(\n255*(t+n*(Qr*r+pn*i)),255*(t+n*(dn*r+gt*i)),255*(t+n*(Be*r)),this.opacity)}}));function to(e,t,n,r,i){var o=e*e,a=o*e;return((1-3*e+3*o-a)*t+(4-6*o+3*a)*n+(1+3*e+3*o-3*a)*r+a*i)/6}function Zi(e){var t=e.length-1;return function(n){var r=n<=\n0?n=0:n>=1?(n=1,t-1):Math.floor(n*t),i=e[r],o=e[r+1],a=r>0?e[r-1]:2*i-o,s=r<t-1?e[r+2]:2*o-i;return to((n-r/t)*t,a,i,o,s)}}function Ji(e){var t=e.length;return function(n){\nvar r=Math.floor(((n%=1)<0?++n:n)*t),i=e[(r+t-1)%t],o=e[r%t],a=e[(r+1)%t],s=e[(r+2)%t];return to((n-r/t)*t,i,o,a,s)}}var xt=e=>()=>e;function no(e,t){return function(n){\nreturn e+n*t}}function ea(e,t,n){return e=Math.pow(e,n),t=Math.pow(t,n)-e,n=1/n,function(r){return Math.pow(e+r*t,n)}}function yn(e,t){var n=t-e;return n?no(e,n>\n180||n<-180?n-360*Math.round(n/360):n):xt(isNaN(e)?t:e)}function ta(e){return(e=+e)==1?q:function(t,n){return n-t?ea(t,n,e):xt(isNaN(t)?n:t)}}function q(e,t){var n=t-\ne;return n?no(e,n):xt(isNaN(e)?t:e)}var Zr=(function e(t){var n=ta(t);function r(i,o){var a=n((i=Ke(i)).r,(o=Ke(o)).r),s=n(i.g,o.g),c=n(i.b,o.b),l=q(i.opacity,o.\nopacity);return function(f){return i.r=a(f),i.g=s(f),i.b=c(f),i.opacity=l(f),i+""}}return r.gamma=e,r})(1);function ro(e){return function(t){var n=t.length,r=new Array(\nn),i=new Array(n),o=new Array(n),a,s;for(a=0;a<n;++a)s=Ke(t[a]),r[a]=s.r||0,i[a]=s.g||0,o[a]=s.b||0;return r=e(r),i=e(i),o=e(o),s.opacity=1,function(c){return s.\nr=r(c),s.g=i(c),s.b=o(c),s+""}}}var Tc=ro(Zi),Ac=ro(Ji);function na(e,t){t||(t=[]);var n=e?Math.min(t.length,e.length):0,r=t.slice(),i;return function(o){for(i=\n0;i<n;++i)r[i]=e[i]*(1-o)+t[i]*o;return r}}function ra(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function oa(e,t){var n=t?t.length:0,r=e?Math.min(n,e.length):0,i=new Array(r),o=new Array(n),a;for(a=0;a<r;++a)i[a]=bt(e[a],t[a]);for(;a<n;++a)o[a]=t[a];return function(s){\nfor(a=0;a<r;++a)o[a]=i[a](s);return o}}function ia(e,t){var n=new Date;return e=+e,t=+t,function(r){return n.setTime(e*(1-r)+t*r),n}}function Y(e,t){return e=+e,\nt=+t,function(n){return e*(1-n)+t*n}}function aa(e,t){var n={},r={},i;(e===null||typeof e!="object")&&(e={}),(t===null||typeof t!="object")&&(t={});for(i in t)i in\ne?n[i]=bt(e[i],t[i]):r[i]=t[i];return function(o){for(i in n)r[i]=n[i](o);return r}}var gn=/[-+]?(?:\\d+\\.?\\d*|\\.?\\d+)(?:[eE][-+]?\\d+)?/g,hn=new RegExp(gn.source,\n"g");function sa(e){return function(){return e}}function ca(e){return function(t){return e(t)+""}}function la(e,t){var n=gn.lastIndex=hn.lastIndex=0,r,i,o,a=-1,\ns=[],c=[];for(e=e+"",t=t+"";(r=gn.exec(e))&&(i=hn.exec(t));)(o=i.index)>n&&(o=t.slice(n,o),s[a]?s[a]+=o:s[++a]=o),(r=r[0])===(i=i[0])?s[a]?s[a]+=i:s[++a]=i:(s[++a]=\nnull,c.push({i:a,x:Y(r,i)})),n=hn.lastIndex;return n<t.length&&(o=t.slice(n),s[a]?s[a]+=o:s[++a]=o),s.length<2?c[0]?ca(c[0].x):sa(t):(t=c.length,function(l){for(var f=0,\nd;f<t;++f)s[(d=c[f]).i]=d.x(l);return s.join("")})}function bt(e,t){var n=typeof t,r;return t==null||n==="boolean"?xt(t):(n==="number"?Y:n==="string"?(r=$e(t))?\n(t=r,Zr):la:t instanceof $e?Zr:t instanceof Date?ia:ra(t)?na:Array.isArray(t)?oa:typeof t.valueOf!="function"&&typeof t.toString!="function"||isNaN(t)?aa:Y)(e,t)}function oo(e,t){return e=+e,t=+t,function(n){return Math.round(e*(1-n)+t*n)}}var Jr=180/Math.PI,_n={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};\nfunction io(e,t,n,r,i,o){var a,s,c;return(a=Math.sqrt(e*e+t*t))&&(e/=a,t/=a),(c=e*n+t*r)&&(n-=e*c,r-=t*c),(s=Math.sqrt(n*n+r*r))&&(n/=s,r/=s,c/=s),e*r<t*n&&(e=-e,\nt=-t,c=-c,a=-a),{translateX:i,translateY:o,rotate:Math.atan2(t,e)*Jr,skewX:Math.atan(c)*Jr,scaleX:a,scaleY:s}}var yt;function ua(e){let t=new(typeof DOMMatrix==\n"function"?DOMMatrix:WebKitCSSMatrix)(e+"");return t.isIdentity?_n:io(t.a,t.b,t.c,t.d,t.e,t.f)}function fa(e){return e==null||(yt||(yt=document.createElementNS(\n"http://www.w3.org/2000/svg","g")),yt.setAttribute("transform",e),!(e=yt.transform.baseVal.consolidate()))?_n:(e=e.matrix,io(e.a,e.b,e.c,e.d,e.e,e.f))}function ao(e,t,n,r){\nfunction i(l){return l.length?l.pop()+" ":""}function o(l,f,d,p,m,g){if(l!==d||f!==p){var _=m.push("translate(",null,t,null,n);g.push({i:_-4,x:Y(l,d)},{i:_-2,x:Y(\nf,p)})}else(d||p)&&m.push("translate("+d+t+p+n)}function a(l,f,d,p){l!==f?(l-f>180?f+=360:f-l>180&&(l+=360),p.push({i:d.push(i(d)+"rotate(",null,r)-2,x:Y(l,f)})):\nf&&d.push(i(d)+"rotate("+f+r)}function s(l,f,d,p){l!==f?p.push({i:d.push(i(d)+"skewX(",null,r)-2,x:Y(l,f)}):f&&d.push(i(d)+"skewX("+f+r)}function c(l,f,d,p,m,g){\nif(l!==d||f!==p){var _=m.push(i(m)+"scale(",null,",",null,")");g.push({i:_-4,x:Y(l,d)},{i:_-2,x:Y(f,p)})}else(d!==1||p!==1)&&m.push(i(m)+"scale("+d+","+p+")")}return function(l,f){\nvar d=[],p=[];return l=e(l),f=e(f),o(l.translateX,l.translateY,f.translateX,f.translateY,d,p),a(l.rotate,f.rotate,d,p),s(l.skewX,f.skewX,d,p),c(l.scaleX,l.scaleY,\nf.scaleX,f.scaleY,d,p),l=f=null,function(m){for(var g=-1,_=p.length,x;++g<_;)d[(x=p[g]).i]=x.x(m);return d.join("")}}}var Oc=ao(ua,"px, ","px)","deg)"),Lc=ao(fa,\n", ",")",")"),ma=1e-12;function eo(e){return((e=Math.exp(e))+1/e)/2}function pa(e){return((e=Math.exp(e))-1/e)/2}function da(e){return((e=Math.exp(2*e))-1)/(e+1)}\nvar Ic=(function e(t,n,r){function i(o,a){var s=o[0],c=o[1],l=o[2],f=a[0],d=a[1],p=a[2],m=f-s,g=d-c,_=m*m+g*g,x,h;if(_<ma)h=Math.log(p/l)/t,x=function(P){return[\ns+P*m,c+P*g,l*Math.exp(t*P*h)]};else{var y=Math.sqrt(_),v=(p*p-l*l+r*_)/(2*l*n*y),w=(p*p-l*l-r*_)/(2*p*n*y),F=Math.log(Math.sqrt(v*v+1)-v),b=Math.log(Math.sqrt(\nw*w+1)-w);h=(b-F)/t,x=function(P){var C=P*h,N=eo(F),O=l/(n*y)*(N*da(t*C+F)-pa(F));return[s+O*m,c+O*g,l*N/eo(t*C+F)]}}return x.duration=Math.abs(h)*1e3*t/Math.SQRT2,\nx}return i.rho=function(o){var a=Math.max(.001,+o),s=a*a,c=s*s;return e(a,s,c)},i})(Math.SQRT2,2,4);function so(e){return function(t,n){var r=e((t=dt(t)).h,(n=dt(\nn)).h),i=q(t.s,n.s),o=q(t.l,n.l),a=q(t.opacity,n.opacity);return function(s){return t.h=r(s),t.s=i(s),t.l=o(s),t.opacity=a(s),t+""}}}var Rc=so(yn),Ec=so(q);function co(e){return function(t,n){var r=e((t=ht(t)).h,(n=ht(n)).h),i=q(t.c,n.c),o=q(t.l,n.l),a=q(t.opacity,n.opacity);return function(s){return t.h=r(s),t.c=i(\ns),t.l=o(s),t.opacity=a(s),t+""}}}var Bc=co(yn),Dc=co(q);function lo(e){return(function t(n){n=+n;function r(i,o){var a=e((i=_t(i)).h,(o=_t(o)).h),s=q(i.s,o.s),\nc=q(i.l,o.l),l=q(i.opacity,o.opacity);return function(f){return i.h=a(f),i.s=s(f),i.l=c(Math.pow(f,n)),i.opacity=l(f),i+""}}return r.gamma=t,r})(1)}var Kc=lo(yn),\nHc=lo(q);function ha(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function vt(e,t){if(!isFinite(e)||e===0)return null;\nvar n=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),r=e.slice(0,n);return[r.length>1?r[0]+r.slice(2):r,+e.slice(n+1)]}function Ne(e){return e=vt(Math.\nabs(e)),e?e[1]:NaN}function ga(e,t){return function(n,r){for(var i=n.length,o=[],a=0,s=e[0],c=0;i>0&&s>0&&(c+s+1>r&&(s=Math.max(1,r-c)),o.push(n.substring(i-=s,\ni+s)),!((c+=s+1)>r));)s=e[a=(a+1)%e.length];return o.reverse().join(t)}}function _a(e){return function(t){return t.replace(/[0-9]/g,function(n){return e[+n]})}}\nvar ya=/^(?:(.)?([<>=^]))?([+\\-( ])?([$#])?(0)?(\\d+)?(,)?(\\.\\d+)?(~)?([a-z%])?$/i;function Fe(e){if(!(t=ya.exec(e)))throw new Error("invalid format: "+e);var t;\nreturn new xn({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}Fe.prototype=xn.prototype;\nfunction xn(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===\nvoid 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,\nthis.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}xn.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+\n(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};\nfunction xa(e){e:for(var t=e.length,n=1,r=-1,i;n<t;++n)switch(e[n]){case".":r=i=n;break;case"0":r===0&&(r=n),i=n;break;default:if(!+e[n])break e;r>0&&(r=0);break}\nreturn r>0?e.slice(0,r)+e.slice(i+1):e}var Mt;function ba(e,t){var n=vt(e,t);if(!n)return Mt=void 0,e.toPrecision(t);var r=n[0],i=n[1],o=i-(Mt=Math.max(-8,Math.\nmin(8,Math.floor(i/3)))*3)+1,a=r.length;return o===a?r:o>a?r+new Array(o-a+1).join("0"):o>0?r.slice(0,o)+"."+r.slice(o):"0."+new Array(1-o).join("0")+vt(e,Math.\nmax(0,t+o-1))[0]}function uo(e,t){var n=vt(e,t);if(!n)return e+"";var r=n[0],i=n[1];return i<0?"0."+new Array(-i).join("0")+r:r.length>i+1?r.slice(0,i+1)+"."+r.\nslice(i+1):r+new Array(i-r.length+2).join("0")}var fo={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:ha,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.\ntoFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>uo(e*100,t),r:uo,s:ba,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(\ne).toString(16)};function mo(e){return e}var po=Array.prototype.map,ho=["y","z","a","f","p","n","\\xB5","m","","k","M","G","T","P","E","Z","Y"];function wa(e){var t=e.\ngrouping===void 0||e.thousands===void 0?mo:ga(po.call(e.grouping,Number),e.thousands+""),n=e.currency===void 0?"":e.currency[0]+"",r=e.currency===void 0?"":e.currency[1]+\n"",i=e.decimal===void 0?".":e.decimal+"",o=e.numerals===void 0?mo:_a(po.call(e.numerals,String)),a=e.percent===void 0?"%":e.percent+"",s=e.minus===void 0?"\\u2212":\ne.minus+"",c=e.nan===void 0?"NaN":e.nan+"";function l(d,p){d=Fe(d);var m=d.fill,g=d.align,_=d.sign,x=d.symbol,h=d.zero,y=d.width,v=d.comma,w=d.precision,F=d.trim,\nb=d.type;b==="n"?(v=!0,b="g"):fo[b]||(w===void 0&&(w=12),F=!0,b="g"),(h||m==="0"&&g==="=")&&(h=!0,m="0",g="=");var P=(p&&p.prefix!==void 0?p.prefix:"")+(x==="$"?\nn:x==="#"&&/[boxX]/.test(b)?"0"+b.toLowerCase():""),C=(x==="$"?r:/[%p]/.test(b)?a:"")+(p&&p.suffix!==void 0?p.suffix:""),N=fo[b],O=/[defgprs%]/.test(b);w=w===void 0?\n6:/[gprs]/.test(b)?Math.max(1,Math.min(21,w)):Math.max(0,Math.min(20,w));function I(M){var A=P,K=C,_e,Fn,qe;if(b==="c")K=N(M)+K,M="";else{M=+M;var Ve=M<0||1/M<0;\nif(M=isNaN(M)?c:N(Math.abs(M),w),F&&(M=xa(M)),Ve&&+M==0&&_!=="+"&&(Ve=!1),A=(Ve?_==="("?_:s:_==="-"||_==="("?"":_)+A,K=(b==="s"&&!isNaN(M)&&Mt!==void 0?ho[8+Mt/\n3]:"")+K+(Ve&&_==="("?")":""),O){for(_e=-1,Fn=M.length;++_e<Fn;)if(qe=M.charCodeAt(_e),48>qe||qe>57){K=(qe===46?i+M.slice(_e+1):M.slice(_e))+K,M=M.slice(0,_e);break}}}\nv&&!h&&(M=t(M,1/0));var We=A.length+M.length+K.length,J=We<y?new Array(y-We+1).join(m):"";switch(v&&h&&(M=t(J+M,J.length?y-K.length:1/0),J=""),g){case"<":M=A+M+\nK+J;break;case"=":M=A+J+M+K;break;case"^":M=J.slice(0,We=J.length>>1)+A+M+K+J.slice(We);break;default:M=J+A+M+K;break}return o(M)}return I.toString=function(){return d+\n""},I}function f(d,p){var m=Math.max(-8,Math.min(8,Math.floor(Ne(p)/3)))*3,g=Math.pow(10,-m),_=l((d=Fe(d),d.type="f",d),{suffix:ho[8+m/3]});return function(x){return _(\ng*x)}}return{format:l,formatPrefix:f}}var wt,kt,bn;va({thousands:",",grouping:[3],currency:["$",""]});function va(e){return wt=wa(e),kt=wt.format,bn=wt.formatPrefix,\nwt}function go(e){return Math.max(0,-Ne(Math.abs(e)))}function _o(e,t){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(Ne(t)/3)))*3-Ne(Math.abs(e)))}function yo(e,t){\nreturn e=Math.abs(e),t=Math.abs(t)-e,Math.max(0,Ne(t)-Ne(e))+1}function Mo(e,t){switch(arguments.length){case 0:break;case 1:this.range(e);break;default:this.range(t).domain(e);break}return this}function Ma(e){return function(){return e}}function ka(e){return+e}var xo=[0,1];function Ce(e){return e}function wn(e,t){return(t-=e=+e)?function(n){return(n-e)/\nt}:Ma(isNaN(t)?NaN:.5)}function Sa(e,t){var n;return e>t&&(n=e,e=t,t=n),function(r){return Math.max(e,Math.min(t,r))}}function Pa(e,t,n){var r=e[0],i=e[1],o=t[0],\na=t[1];return i<r?(r=wn(i,r),o=n(a,o)):(r=wn(r,i),o=n(o,a)),function(s){return o(r(s))}}function $a(e,t,n){var r=Math.min(e.length,t.length)-1,i=new Array(r),o=new Array(\nr),a=-1;for(e[r]<e[0]&&(e=e.slice().reverse(),t=t.slice().reverse());++a<r;)i[a]=wn(e[a],e[a+1]),o[a]=n(t[a],t[a+1]);return function(s){var c=Sr(e,s,1,r)-1;return o[c](\ni[c](s))}}function ko(e,t){return t.domain(e.domain()).range(e.range()).interpolate(e.interpolate()).clamp(e.clamp()).unknown(e.unknown())}function So(){var e=xo,\nt=xo,n=bt,r,i,o,a=Ce,s,c,l;function f(){var p=Math.min(e.length,t.length);return a!==Ce&&(a=Sa(e[0],e[p-1])),s=p>2?$a:Pa,c=l=null,d}function d(p){return p==null||\nisNaN(p=+p)?o:(c||(c=s(e.map(r),t,n)))(r(a(p)))}return d.invert=function(p){return a(i((l||(l=s(t,e.map(r),Y)))(p)))},d.domain=function(p){return arguments.length?\n(e=Array.from(p,ka),f()):e.slice()},d.range=function(p){return arguments.length?(t=Array.from(p),f()):t.slice()},d.rangeRound=function(p){return t=Array.from(p),\nn=oo,f()},d.clamp=function(p){return arguments.length?(a=p?!0:Ce,f()):a!==Ce},d.interpolate=function(p){return arguments.length?(n=p,f()):n},d.unknown=function(p){\nreturn arguments.length?(o=p,d):o},function(p,m){return r=p,i=m,f()}}function Na(){return So()(Ce,Ce)}function Fa(e,t,n,r){var i=Nr(e,t,n),o;switch(r=Fe(r??",f"),\nr.type){case"s":{var a=Math.max(Math.abs(e),Math.abs(t));return r.precision==null&&!isNaN(o=_o(i,a))&&(r.precision=o),bn(r,a)}case"":case"e":case"g":case"p":case"\\\nr":{r.precision==null&&!isNaN(o=yo(i,Math.max(Math.abs(e),Math.abs(t))))&&(r.precision=o-(r.type==="e"));break}case"f":case"%":{r.precision==null&&!isNaN(o=go(i))&&\n(r.precision=o-(r.type==="%")*2);break}}return kt(r)}function Ca(e){var t=e.domain;return e.ticks=function(n){var r=t();return lt(r[0],r[r.length-1],n??10)},e.tickFormat=\nfunction(n,r){var i=t();return Fa(i[0],i[i.length-1],n??10,r)},e.nice=function(n){n==null&&(n=10);var r=t(),i=0,o=r.length-1,a=r[i],s=r[o],c,l,f=10;for(s<a&&(l=\na,a=s,s=l,l=i,i=o,o=l);f-- >0;){if(l=ct(a,s,n),l===c)return r[i]=a,r[o]=s,t(r);if(l>0)a=Math.floor(a/l)*l,s=Math.ceil(s/l)*l;else if(l<0)a=Math.ceil(a*l)/l,s=Math.\nfloor(s*l)/l;else break;c=l}return e},e}function St(){var e=Na();return e.copy=function(){return ko(e,St())},Mo.apply(e,arguments),Ca(e)}function Ta(e,t){e=e.slice();var n=0,r=e.length-1,i=e[n],o=e[r],a;return o<i&&(a=n,n=r,r=a,a=i,i=o,o=a),e[n]=t.floor(i),e[r]=t.ceil(o),e}function bo(e){return Math.\nlog(e)}function wo(e){return Math.exp(e)}function Aa(e){return-Math.log(-e)}function Oa(e){return-Math.exp(-e)}function La(e){return isFinite(e)?+("1e"+e):e<0?0:\ne}function Ia(e){return e===10?La:e===Math.E?Math.exp:t=>Math.pow(e,t)}function Ra(e){return e===Math.E?Math.log:e===10&&Math.log10||e===2&&Math.log2||(e=Math.log(\ne),t=>Math.log(t)/e)}function vo(e){return(t,n)=>-e(-t,n)}function Ea(e){let t=e(bo,wo),n=t.domain,r=10,i,o;function a(){return i=Ra(r),o=Ia(r),n()[0]<0?(i=vo(i),\no=vo(o),e(Aa,Oa)):e(bo,wo),t}return t.base=function(s){return arguments.length?(r=+s,a()):r},t.domain=function(s){return arguments.length?(n(s),a()):n()},t.ticks=\ns=>{let c=n(),l=c[0],f=c[c.length-1],d=f<l;d&&([l,f]=[f,l]);let p=i(l),m=i(f),g,_,x=s==null?10:+s,h=[];if(!(r%1)&&m-p<x){if(p=Math.floor(p),m=Math.ceil(m),l>0){\nfor(;p<=m;++p)for(g=1;g<r;++g)if(_=p<0?g/o(-p):g*o(p),!(_<l)){if(_>f)break;h.push(_)}}else for(;p<=m;++p)for(g=r-1;g>=1;--g)if(_=p>0?g/o(-p):g*o(p),!(_<l)){if(_>\nf)break;h.push(_)}h.length*2<x&&(h=lt(l,f,x))}else h=lt(p,m,Math.min(m-p,x)).map(o);return d?h.reverse():h},t.tickFormat=(s,c)=>{if(s==null&&(s=10),c==null&&(c=\nr===10?"s":","),typeof c!="function"&&(!(r%1)&&(c=Fe(c)).precision==null&&(c.trim=!0),c=kt(c)),s===1/0)return c;let l=Math.max(1,r*s/t.ticks().length);return f=>{\nlet d=f/o(Math.round(i(f)));return d*r<r-.5&&(d*=r),d<=l?c(f):""}},t.nice=()=>n(Ta(n(),{floor:s=>o(Math.floor(i(s))),ceil:s=>o(Math.ceil(i(s)))})),t}function vn(){\nlet e=Ea(So()).domain([1,10]);return e.copy=()=>ko(e,vn()).base(e.base()),Mo.apply(e,arguments),e}var Mn=380,He=66,Pt=Mn-28;function $o(e,t){let n=e.reduce((o,a)=>Math.min(o,a),Number.POSITIVE_INFINITY),r=e.reduce((o,a)=>Math.max(o,a),0),i=Math.max(.1*(r-n),\n.05*r-(r-n)/2);return St([Math.max(0,n-i),r+i],t)}var Po=e=>e.map(t=>T(t,"ns")).join(", ");function No({before:e,after:t}){let n=$o([...e,...t],[He,Pt]),r=[{label:"\\\nBaseline",name:"before",values:e,y:14},{label:"Candidate",name:"after",values:t,y:38}];return u($,{children:[u("svg",{class:"chart small",viewBox:`0 0 ${Mn} 72`,\nrole:"img","aria-label":"Time per call in each run",children:[n.ticks(3).map(i=>u("g",{transform:`translate(${n(i)})`,children:[u("line",{class:"grid",y1:2,y2:52}),\nu("text",{y:66,"text-anchor":"middle",children:T(i,"ns")})]})),r.map(({label:i,name:o,values:a,y:s})=>u("g",{transform:`translate(0 ${s})`,children:[u("text",{dy:4,\nchildren:i}),a.map(c=>u("circle",{class:`dot ${o}`,cx:n(c),r:4.5}))]}))]}),u("p",{class:"note",children:["Baseline: ",Po(e),".",u("br",{}),"Candidate: ",Po(t),"\\\n."]})]})}function Fo({history:e,now:t}){let{commits:n}=D().section,{ns:r,steps:i,outliers:o}=e,a=t===void 0?r:[...r,t],s=St([0,Math.max(1,a.length-1)],[He,Pt]),\nc=$o(a,[104,6]),l=d=>Jt(n[e.commits[d]??-1]||`profile ${d+1}`),f=r.flatMap((d,p)=>o.includes(p)?[]:`${s(p)},${c(d)}`);return u($,{children:[u("h3",{children:"Hi\\\nstory"}),u("svg",{class:"chart small history",viewBox:`0 0 ${Mn} 124`,role:"img","aria-label":"Time per call, oldest first",children:[c.ticks(3).map(d=>u("g",{transform:`\\\ntranslate(0 ${c(d)})`,children:[u("line",{class:"grid",x1:He-6,x2:Pt+6}),u("text",{x:He-10,dy:4,"text-anchor":"end",children:T(d,"ns")})]})),i.map(d=>u("line",{\nclass:"step",transform:`translate(${s(d-.5)})`,y1:2,y2:106})),u("polyline",{points:f.join(" ")}),r.map((d,p)=>u("g",{transform:`translate(${s(p)} ${c(d)})`,children:[\nu("title",{children:`${l(p)}: ${T(d,"ns")}`}),o.includes(p)?u("path",{class:"cross",d:"M-3-3 3 3M-3 3 3-3"}):u("circle",{class:"dot before",r:3})]})),t!==void 0&&\nu("circle",{class:"dot after",cx:s(r.length),cy:c(t),r:4.5}),u("text",{x:He,y:120,children:l(0)}),u("text",{x:Pt+6,y:120,"text-anchor":"end",children:t===void 0?\nl(r.length-1):"candidate"})]}),u("p",{class:"note",children:[i.length>0?`Dashed: a new level from ${i.map(l).join(", ")}.`:"No step in this history.",o.length>0&&\n" Crosses: disturbed jobs, which were left out."]})]})}var $t=12,Ba={fail:"Fails",unsure:"Unsure",warn:"Warning",info:"Note"};function Da({name:e,place:t}){return u("a",{...at(D(),t),children:u("code",{children:e})})}\nfunction he({phrase:e}){let t=e.map(n=>typeof n=="string"?n:"strong"in n?u("strong",{children:n.strong}):n.kernel===void 0?u("code",{children:n.code}):u(Da,{name:n.\ncode,place:n.kernel}));return u($,{children:t})}function Co({items:e,draw:t}){return e.length===0?null:u($,{children:[t(e.slice(0,$t)),e.length>$t&&u("details",\n{children:[u("summary",{children:[B(e.length-$t)," more"]}),t(e.slice($t))]})]})}function Te({table:{columns:e,rows:t},class:n}){let r=o=>e[o]?.numeric?"number":\nvoid 0;return u(Co,{items:t,draw:o=>u("div",{class:"scroll",children:u("table",{class:n,children:[u("thead",{children:u("tr",{children:e.map(({title:a},s)=>u("t\\\nh",{class:r(s),children:a}))})}),u("tbody",{children:o.map(a=>u("tr",{children:a.map((s,c)=>u("td",{class:r(c),"data-label":e[c]?.title,children:u(he,{phrase:s})}))}))})]})})})}\nfunction Nt({remarks:e=[]}){return u(Co,{items:e,draw:n=>u("ul",{class:"remarks",children:n.map(({level:r,phrase:i})=>u("li",{children:[u("b",{class:`level ${r}`,\nchildren:Ba[r]})," ",u(he,{phrase:i})]}))})})}function To({kernel:e}){let{name:t,formerName:n,before:r,after:i,time:o,history:a}=e,s=[...new Set([r?.occupancyLimit,i?.occupancyLimit].filter(Boolean))];return u(\n"div",{class:"kernel",children:[u("pre",{class:"full-name",children:t}),n&&u("pre",{class:"full-name",children:`In the baseline: ${n}`}),u(Nt,{remarks:e.remarks}),\nu("div",{class:"panels",children:[u("div",{children:[o&&u($,{children:[u("h3",{children:"Time per call in each run"}),u(No,{before:o.beforeRuns,after:o.afterRuns}),\nu("p",{class:"note",children:[u(he,{phrase:_r(o)})," after warm-up. A slowdown from ",be(o.detectable)," ","would show."]})]}),a&&u(Fo,{history:a,now:o?.after}),\nu(xr,{kernel:e}),s.length>0&&u("p",{class:"note",children:["Occupancy ",s.length>1?"was":"is"," limited by ",s.join(", and now is by "),"."]}),yr(i,r).map(c=>u(\nTe,{table:c}))]}),u(vr,{kernel:e})]})]})}function Ao({columns:e,sort:t,onSort:n}){let r=i=>{let o=t?.column===i,a=o?!t.descending:i!==ot;return u("th",{class:i.class,"aria-sort":o?t.descending?"descend\\\ning":"ascending":void 0,children:n?u("button",{type:"button",onClick:()=>n({column:i,descending:a}),children:i.title}):i.title})};return u("thead",{children:u("\\\ntr",{children:[ot,...e].map(r)})})}function Oo(e){let{kernel:t,columns:n,open:r,onToggle:i}=e,{live:o,anchor:a}=D(),s=a(t.place);return u("tbody",{id:s,class:r?\n"open":void 0,children:[u("tr",{children:[u("td",{children:o?u("button",{type:"button",class:"opener","aria-expanded":r,onClick:i,children:u("code",{children:t.\nshortName})}):u("a",{class:"opener",href:`#${s}`,children:u("code",{children:t.shortName})})}),n.map(({class:c,text:l,dress:f})=>u("td",{class:c,children:f?f(l(\nt),t):l(t)}))]}),(r||!o)&&u("tr",{class:"detail",children:u("td",{colSpan:n.length+1,children:u(To,{kernel:t})})})]})}function Lo({kernels:e,columns:t}){let n=[\not,...t],r=[n.map(({title:o})=>o),...e.map(o=>n.map(({text:a})=>a(o)))],i=n.flatMap((o,a)=>o.class?.includes("number")?[a]:[]);return u("details",{children:[u("\\\nsummary",{children:[nt(e.length,"more kernel"),", whose details need scripts"]}),u("pre",{class:"listing",children:gr(r,i)})]})}var Ka=100,Ha=20;function Io({kernels:e,revealed:t,onSearch:n}){let{section:r,read:i,live:o,anchor:a}=D(),[s,c]=V(),[l,f]=V(o?Ka:Ha),[d,p]=V(()=>{let[b,P]=r.kernels;\nreturn new Set(b&&(b.remarks||!P)?[b.place]:[])}),m=X(()=>[...r.judged?[pr]:[],...dr.filter(({key:b})=>r.kernels.some(P=>b(P,i)!==void 0))],[r,i]),g=X(()=>s?hr(\ne,s,i):e,[e,s,i]),_=g.slice(0,l),[x,h]=V({});x.kernel&&!_.includes(x.kernel)&&_.push(x.kernel),Dt(()=>{t&&(p(b=>new Set(b).add(t.place)),h({kernel:r.kernels.find(\n({place:b})=>b===t.place)}))},[t,r]),Dt(()=>{let b=x.kernel&&document.getElementById(a(x.kernel.place));b?.querySelector("button")?.focus({preventScroll:!0}),b?.\nscrollIntoView()},[x,a]);let y=b=>p(P=>new Set(P.has(b)?[...P].filter(C=>C!==b):[...P,b])),v=b=>{h({}),n(b)},w=r.kernels.reduce((b,{after:P})=>Math.max(b,P?.share??\n0),0),F=g.slice(l);return u("section",{style:`--largest-share:${w||1}`,children:[u("div",{class:"bar",children:[u("h2",{children:"Kernels"}),o&&u($,{children:[u(\n"output",{children:`${B(e.length)} of ${B(r.kernels.length)}`}),u("input",{type:"search","aria-label":"Search kernels",placeholder:"Search names and operators",\nonInput:b=>v(b.currentTarget.value)})]})]}),u("table",{class:r.judged?"kernels judged":"kernels",children:[u(Ao,{columns:m,sort:s,onSort:o?c:void 0}),_.map(b=>u(\nOo,{kernel:b,columns:m,open:d.has(b.place),onToggle:()=>y(b.place)},b.place))]}),F.length>0&&(o?u("button",{type:"button",class:"more",onClick:()=>f(2*l),children:[\n"Show ",B(Math.min(l,F.length))," more"]}):u(Lo,{kernels:F,columns:m})),_.some(({roof:b})=>b.endsWith(ue))&&u("p",{class:"note",children:[rt,"."]})]})}var ge=15,Ua=7.3;function Ro(e,t){let[n,r]=e.length>0?[Math.min(...e),Math.max(...e)]:[1,1],i=Math.max(1.5,(r/n)**.07,Math.sqrt(15*n/r));return vn([n/i,r*i],t)}\nfunction Eo(e,t,n,r){let i=n?t.flatMap(o=>[o/n/4,4*o/n]):[];return{x:Ro([...e.map(({x:o})=>o),...i],[r.left,r.right]),y:Ro([...e.map(({y:o})=>o),...t],[r.bottom,\nr.top+ge])}}function kn(e,t){let[n=1,r=1]=e.domain(),i=Math.abs(e(10)-e(1)),o=Math.ceil(t/i),a=i*Math.log10(2)>=t?[1,2,5]:[1],s=[];for(let c=Math.floor(Math.log10(\nn));10**c<=r&&s.length<60;c+=o)s.push(...a.map(l=>+`${l}e${c}`));return s.filter(c=>c>=n&&c<=r)}var Ft=class{constructor(t){this.frame=t}frame;taken=[];reserve(t){\nthis.taken.push(t)}reserveLine(t,n){for(let i=0;i<=60;i++){let[o,a]=[t.x+(n.x-t.x)*i/60,t.y+(n.y-t.y)*i/60];this.reserve({left:o,right:o,top:a,bottom:a})}}place(t,{\nx:n,y:r},i){let o=t.length*Ua,a=i+5,{frame:s}=this,c=Math.max(s.left+2,Math.min(n-o/2,s.right-o)),f=[[n+a,r],[n-a-o,r],[n+a,r+ge/2],[n-a-o,r-ge],[c,r+a+ge/2],[c,\nr-a-ge/2]].map(([d,p])=>({left:d,right:d+o,top:p-ge/2,bottom:p+ge/2})).find(({left:d,right:p,top:m,bottom:g})=>d>=s.left&&p<=s.right&&m>=s.top&&g<=s.bottom&&!this.\ntaken.some(_=>d<_.right&&_.left<p&&m<_.bottom&&_.top<g));return f&&this.reserve(f),f&&{x:f.left,y:f.bottom-3}}};function Sn(e,{unit:t}){return t==="B"?T(e,"GB/s"):T(e,"GFLOP/s").replace("FLOP",t)}var qa=["","k","M","G","T","P","E"];function Bo(e,t=""){let n=Math.floor(Math.\nlog10(e)/3+1e-9),r=qa[n];return r===void 0?String(e):`${Math.round(e/1e3**n)} ${r}${t}`.trim()}function Do({scales:{x:e,y:t},frame:n,view:{level:r,work:i}}){let{\nleft:o,right:a,top:s,bottom:c}=n,l=W[r],f=i.unit==="B";return u($,{children:[kn(e,44).map(d=>u("g",{class:"x-tick",transform:`translate(${e(d)})`,children:[u("l\\\nine",{class:"grid",y1:s,y2:c}),u("text",{y:c+16,"text-anchor":"middle",children:Bo(d,f?"B":"")})]})),kn(t,28).map(d=>u("g",{class:"y-tick",transform:`translate(\\\n0 ${t(d)})`,children:[u("line",{class:"grid",x1:o,x2:a}),u("text",{x:o-6,dy:4,"text-anchor":"end",children:Bo(d*1e9)})]})),u("rect",{class:"frame",x:o,y:s,width:a-\no,height:c-s}),u("text",{x:(o+a)/2,y:c+36,"text-anchor":"middle",children:f?`${l} traffic per call`:`Intensity at ${l}, ${i.unit}s per byte`}),u("text",{y:s-9,children:f?\n`${l} bytes per second`:`${i.label} per second`})]})}function Ko({scales:{x:e,y:t},frame:n,view:r,peaks:i,slope:o,space:a}){let{left:s,right:c,top:l,bottom:f}=n,\nd=i.toSorted((C,N)=>N.value-C.value),p=C=>o?Math.max(s,e(C/o)):s,m=l,g=d.map(({label:C,value:N})=>{let O=`${C} ${Sn(N,r.work)}`,I=t(N)-17>=m?t(N)-5:Math.max(m,t(\nN))+14;return m=Math.max(I,t(N))+1,a.reserveLine({x:p(N),y:t(N)},{x:c,y:t(N)}),a.reserve({left:c-6.6*O.length,right:c,top:I-11,bottom:I+3}),u("g",{class:"ceilin\\\ng",children:[u("line",{x1:p(N),x2:c,y1:t(N),y2:t(N)}),u("text",{x:c-6,y:I,"text-anchor":"end",children:O})]})});if(!o)return g;let _=Math.max(e.invert(s),t.invert(\nf)/o),x=Math.min(e.invert(c),(d[0]?.value??t.invert(l))/o),[h,y,v,w]=[e(_),t(_*o),e(x),t(x*o)],F=Math.atan2(w-y,v-h)*180/Math.PI,[b,P]=[(h+v)/2,(y+w)/2];return a.\nreserveLine({x:h,y},{x:v,y:w}),a.reserve({left:b-50,right:b+40,top:P-36,bottom:P+10}),[u("polygon",{class:"attainable",points:`${h},${f} ${h},${y} ${v},${w} ${c}\\\n,${w} ${c},${f}`}),u("g",{class:"ceiling slope",children:[u("line",{x1:h,y1:y,x2:v,y2:w}),u("text",{transform:`translate(${b} ${P}) rotate(${F})`,y:-7,"text-anc\\\nhor":"middle",children:`${W[r.level]} ${T(o,"GB/s")}`})]}),...g]}var Ho=e=>({metric:`valuFlops${e}`,label:`VALU ${e}`,unit:"FLOP",ceiling:`FMA_${e}`}),Va=e=>({metric:`mfmaFlops${e}`,label:`MFMA ${e==="F6F4"?"F6 and F4":e}`,unit:"\\\nFLOP",ceiling:`MFMA_MOPS_${e}`}),Uo=[...["F16","F32","F64"].map(Ho),...["F6F4","F8","F16","BF16","F32","F64"].map(Va),{metric:"mfmaOpsI8",label:"MFMA I8",unit:"\\\nOP",ceiling:"MFMA_MOPS_I8"},{metric:"intOps",label:"VALU integer",unit:"OP",ceiling:"INT32"}],Pn=[{metric:"flops",label:"All FLOPs",unit:"FLOP"},{metric:"allOps",\nlabel:"All operations",unit:"OP"},{metric:"bytes",label:"Bandwidth only",unit:"B"}],qo=[...Pn,...Uo];function Ue(e,t,{level:n,work:r},i){let o=i(e.place,t,`${n}\\\nBytes`),a=r.metric==="bytes"?o:i(e.place,t,r.metric),s=oe(e[t]);if(o&&a&&s&&o>0&&a>0&&s>0)return{x:r.metric==="bytes"?o:a/o,y:a/s}}function Vo(e,t,n){let r=a=>(xe(\na)?1:0)+(a.after?.share??0)+1e-6,i=Pn.map(a=>lr(e,s=>Ue(s,"after",{level:t,work:a},n)?r(s):0)),o=Math.max(...i);return Pn.find((a,s)=>o>0&&(i[s]??0)>=o-Math.min(\n.5,o/2))}function Wo(e,t,n){if(t.ceiling)return[t];if(t.metric==="bytes")return[];let r=Uo.filter(({unit:a})=>a==="FLOP"||t.unit==="OP"),i=new Set;for(let{place:a}of e)\nfor(let s of["before","after"])i.add(ur(r,({metric:c})=>n(a,s,c)||Number.NEGATIVE_INFINITY));let o=r.filter(a=>i.has(a));return o.length>0?o:[Ho("F32")]}var $n=10,Wa={slower:"M0-1.2 1.1.8H-1.1Z",faster:"M0 1.2 1.1-.8H-1.1Z",unsure:"M0-1.2 1.2 0 0 1.2-1.2 0Z"},ja=e=>(xe(e)?5:3.5)+4*Math.sqrt(Math.max(0,Math.min(1,\ne.after?.share??0)));function jo({kernel:e,at:t,from:n},{work:r}){let i=r.unit==="B"?U(n?.x,t.x,"bytes"):`${U(n?.x,t.x,"ratio")} ${r.unit}/B`,o=[n,t].flatMap(a=>a?\nSn(a.y,r):[]).join(" \\u2192 ");return`${e.shortName}: ${o} at ${i}${e.roof&&`, ${e.roof} of its roof`}`}function za({from:e,to:t,radius:n}){let[r,i]=[t.x-e.x,t.\ny-e.y],o=Math.hypot(r,i)-n-1;return u("g",{class:"arrow",transform:`translate(${e.x} ${e.y})`,children:[u("circle",{r:3}),o>6&&u("path",{transform:`rotate(${Math.\natan2(i,r)*180/Math.PI})`,d:`M3 0H${o}m-6-4 6 4-6 4`})]})}function Ga({section:e,read:t},n,{level:r,work:i}){let{bandwidth:o,throughput:a}=e.device?.ceilings??{},\ns=o?.[r]??0;if(i.unit==="B")return{peaks:s>0?[{label:W[r],value:s}]:[]};let c=n.map(({kernel:f})=>f);return{peaks:Wo(c,i,t).map(({label:f,ceiling:d=""})=>({label:f,\nvalue:a?.[d]??0})).filter(({value:f})=>f>0),slope:s>0?s:void 0}}function zo({points:e,view:t,width:n}){let r=D(),[i,o]=V(),a=Math.round(Math.max(330,Math.min(460,\n.45*n))),s={left:46,right:n-14,top:26,bottom:a-42},{peaks:c,slope:l}=Ga(r,e,t),f=e.flatMap(({at:h,from:y})=>y?[h,y]:[h]),d=Eo(f,c.map(({value:h})=>h),l,s),p=({x:h,\ny})=>({x:+d.x(h).toFixed(2),y:+d.y(y).toFixed(2)}),m=new Ft(s),g=Ko({scales:d,frame:s,view:t,peaks:c,slope:l,space:m});for(let{at:h,from:y}of e.slice(0,4*$n)){let{\nx:v,y:w}=p(h);m.reserve({left:v-4,right:v+4,top:w-4,bottom:w+4}),y&&m.reserveLine(p(y),{x:v,y:w})}let _=e.map((h,y)=>{let{kernel:v,from:w}=h,[F,b,P]=[p(h.at),ja(\nv),Wa[v.status]],C=z(v.shortName,Math.min(44,Math.floor(n/14))),N=y<$n?m.place(C,F,b):void 0,O=at(r,v.place),I=()=>o(v);return u("a",{href:O.href,onClick:O.onClick,\nclass:`point ${v.status}`,tabindex:y<$n?0:-1,onMouseEnter:I,onFocus:I,children:[u("title",{children:jo(h,t)}),w&&u(za,{from:p(w),to:F,radius:b}),u("g",{class:"m\\\nark",transform:`translate(${F.x} ${F.y}) scale(${b.toFixed(1)})`,children:P?u("path",{d:P}):u("circle",{r:1})}),N&&u("text",{...N,children:C})]})}),x=e.find(({kernel:h})=>h===\ni)??e[0];return u($,{children:[u("div",{class:"scroll",children:u("svg",{class:r.live?"chart roofline":"chart roofline fixed",viewBox:`0 0 ${n} ${a}`,"aria-labe\\\nl":"Roofline",children:[g,u(Do,{scales:d,frame:s,view:t}),u("text",{x:s.right,y:s.top-9,"text-anchor":"end",children:z(r.section.deviceLabel,Math.floor(n/14))}),\n_.reverse()]})}),u("p",{class:"readout",children:x?jo(x,t):"No kernel has a place in this view."})]})}var Go=600,Yo=1e3,Ya=Object.keys(W),Xa={machine:"Ceilings were measured on this machine.",table:"Ceilings were measured on another card of this model.",estimate:"\\\nCeilings are estimates."};function Xo(e){return u("label",{children:[e.label," ",u("select",{onChange:t=>e.onChoose(t.currentTarget.selectedIndex),children:e.options.\nmap(t=>u("option",{selected:t===e.chosen,children:t}))})]})}function Qa(){let e=nr(null),[t,n]=V(Yo);return tr(()=>{let r=()=>n(e.current?.clientWidth||Yo);return r(),\naddEventListener("resize",r),()=>removeEventListener("resize",r)},[]),{box:e,width:t}}function Za({kernels:e,first:t,levels:n}){let{section:r,read:i,live:o}=D(),\n[a,s]=V(t),{box:c,width:l}=Qa(),f=X(()=>qo.filter(h=>r.kernels.some(y=>n.some(v=>Ue(y,"after",{level:v,work:h},i)))),[r,n,i]),d=e.flatMap(h=>{let y=Ue(h,"after",\na,i);return y?[{kernel:h,at:y,from:xe(h)?Ue(h,"before",a,i):void 0}]:[]}),p=d.slice(0,Go),m=new Set(p.map(({kernel:h})=>h.status)),g=e.length-d.length,_=r.device?.\nceilingsSource,x=[_?Xa[_]:"The ceilings of this GPU are unknown; the ceilings setting supplies them.",g>0&&`Not drawn, for lack of such work or its counters: ${nt(\ng,"kernel")}.`,d.length>p.length&&`The first ${Go} of ${B(d.length)} are drawn; a search narrows them.`,p.some(({kernel:h})=>h.fromBaseline?.length)&&"Counters \\\nthat were not collected again are the baseline\'s."];return u("section",{ref:c,children:[u("div",{class:"bar",children:[u("h2",{children:"Roofline"}),o&&u($,{children:[\nu(Xo,{label:"Memory level",options:n.map(h=>W[h]),chosen:W[a.level],onChoose:h=>s({...a,level:n[h]??a.level})}),u(Xo,{label:"Precision",options:f.map(({label:h})=>h),\nchosen:a.work.label,onChoose:h=>s({...a,work:f[h]??a.work})})]})]}),u(zo,{points:p,view:a,width:l}),u("p",{class:"note legend",children:[Object.entries(ye).map(\n([h,y])=>m.has(h)&&u("b",{class:h,children:`${y} ${h} `})),p.some(({from:h})=>h)&&"Arrows start at the baseline. ","Larger marks take more of the GPU\'s time. ",\nx.filter(Boolean).join(" ")]})]})}function Qo({kernels:e}){let{section:t,read:n}=D(),r=X(()=>{let i=Ya.filter(c=>t.kernels.some(({place:l,after:f})=>f?.totalNs&&\nn(l,"after",`${c}Bytes`))),o=t.kernels.find(({status:c})=>c==="slower"),a=i.find(c=>c===o?.after?.limiter)??i[0],s=a&&Vo(t.kernels,a,n);return s&&{levels:i,first:{\nlevel:a,work:s}}},[t,n]);return r?u(Za,{kernels:e,...r}):u("section",{children:[u("h2",{children:"Roofline"}),u("p",{class:"note",children:["No roofline can be \\\ndrawn, since no counters of memory traffic were collected. ",u("code",{children:"counters: roofline"})," ","collects them."]})]})}function Ja({section:e}){let{slowdowns:t,slowdownCount:n}=e,r=n-t.rows.length;return u("header",{class:`verdict ${e.outcome??""}`,children:[u("h1",{children:e.title}),\nu("p",{class:"facts",children:u(he,{phrase:jt(sr(e)," \\xB7 ")})}),u(Te,{table:t,class:"slowdowns"}),r>0&&u("p",{class:"note",children:[B(r)," more are in the ta\\\nble of kernels."]}),u(Nt,{remarks:e.remarks}),e.output&&u("pre",{children:e.output}),e.notes.map(i=>u("p",{class:"note",children:[u(he,{phrase:i}),"."]}))]})}function es(e,t){\nlet n=t.toLowerCase().split(/\\s+/).filter(Boolean);return n.length===0?e:e.filter(({name:r,shortName:i,status:o,after:a})=>{let s=[i,o,r,...(a?.operators??[]).map(\nc=>c.name)].join(" ").toLowerCase();return n.every(c=>s.includes(c))})}function ts({section:e,id:t,live:n}){let[r,i]=V(""),[o,a]=V(),s=X(()=>({section:e,live:n,\nread:cr(e.figures),anchor:l=>`${t}-kernel-${l}`,reveal:l=>a({place:l})}),[e,t,n]),c=X(()=>es(e.kernels,r),[e,r]);return u(nn.Provider,{value:s,children:u("artic\\\nle",{id:t,children:[u(Ja,{section:e}),e.kernels.length>0&&u($,{children:[u(Qo,{kernels:c}),u(Io,{kernels:c,revealed:o,onSearch:i})]}),e.breakdowns.length>0&&u("\\\nsection",{children:[u("h2",{children:"The whole workload"}),e.breakdowns.map(l=>u(Te,{table:l}))]}),e.measurement.rows.length>0&&u("section",{children:[u("h2",{\nchildren:"How it was measured"}),u(Te,{table:e.measurement,class:"measurement"})]})]})})}var Zo=e=>`result-${e+1}`;function Jo({data:{headline:e,sections:t},live:n}){\nreturn u($,{children:[e&&u("nav",{class:`verdict ${t[0]?.outcome??"error"}`,children:[u("h1",{children:e.title}),u("ul",{children:t.map(({subject:r,title:i},o)=>u(\n"li",{children:[u("a",{href:`#${Zo(o)}`,children:Ie(r)}),": ",i]}))})]}),t.map((r,i)=>u(ts,{section:r,id:Zo(i),live:n})),u("footer",{children:["Made by rocprof-\\\ngate.",n?"":" Sorting, searching and other views of the roofline need scripts."]})]})}var Nn=document.getElementById(Wn),ns=JSON.parse(document.getElementById(Vn)?.textContent??"");Nn&&(Nn.replaceChildren(),Un(u(Jo,{data:ns,live:!0}),Nn));})();\n', "style": ':root{color-scheme:light dark;--page: #fff;--panel: #f6f8fa;--text: #1b2129;--muted: #59636e;--line: #d8dee4;--link: #0b5cc2;--slower: #b8440a;--faster: #0b5cc2;\n--unsure: #7d5c00;--neutral: #6b7785;--mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace}@media(prefers-color-scheme:dark){:root{\n--page: #0f1319;--panel: #181e27;--text: #e4e9ef;--muted: #9aa5b1;--line: #303a46;--link: #6fb1ff;--slower: #ff9557;--faster: #6fb1ff;--unsure: #e6c34f;--neutral:\n#93a0ae}}*{box-sizing:border-box}body{margin:0;background:var(--page);color:var(--text);font:15px/1.45 system-ui,sans-serif}main{max-width:1120px;margin:auto;padding:20px\n16px}article+article,nav+article{margin-top:48px}section{margin-top:28px}footer{margin-top:32px}h1{margin:0;font-size:26px;line-height:1.2}h2{margin:0;font-size:18px}\nh3{margin:14px 0 4px;font-size:14px}a{color:var(--link)}code,pre{font:13px / 1.4 var(--mono);overflow-wrap:anywhere}pre{margin:8px 0;max-height:24em;overflow:auto;\nwhite-space:pre-wrap}summary{margin:10px 0 4px;font-size:14px;font-weight:600;cursor:pointer}button,input,select{color:inherit;font:inherit}button{padding:0;border:0;\nbackground:none;text-align:inherit;cursor:pointer}input,select,.more{padding:4px 8px;border:1px solid var(--line);border-radius:6px;background:var(--panel)}input{\nwidth:18em;max-width:100%}:focus-visible{outline:2px solid var(--link);outline-offset:2px}.more{margin-top:10px}.note,footer,output,small{color:var(--muted);font-size:13px}\n.note{margin:6px 0;overflow-wrap:anywhere}.scroll{overflow-x:auto}.bar{display:flex;flex-wrap:wrap;gap:8px 16px;align-items:baseline;margin-bottom:8px;font-size:14px}\n.bar h2{margin-right:auto}.slower,.fail{color:var(--slower)}.faster{color:var(--faster)}.unsure,.warn{color:var(--unsure)}.unchanged,.unjudged,.info,.zero{color:var(--muted)}\n.verdict{padding:16px 20px;border-left:6px solid var(--neutral);border-radius:8px;background:var(--panel);overflow-wrap:anywhere}.verdict.regression,.verdict.error{\nborder-color:var(--slower)}.verdict.inconclusive,.verdict.accepted{border-color:var(--unsure)}.verdict.pass{border-color:var(--faster)}.facts{margin:6px 0}.remarks{\nmargin:10px 0;padding:0;font-size:14px;list-style:none;overflow-wrap:anywhere}.remarks li{margin:4px 0}.level{padding:0 6px;border:1px solid;border-radius:9px;font-size:12px}table{width:100%;margin:6px 0;border-collapse:collapse;font-size:14px}th,td{padding:5px 8px;border-bottom:1px solid var(--line);text-align:left;vertical-align:baseline}\nth{color:var(--muted);font-size:13px;font-weight:600;white-space:nowrap}.number,.figures :where(th+th,td+td){font-variant-numeric:tabular-nums;text-align:right;\nwhite-space:nowrap}.slowdowns :where(td:last-child){width:40%}.measurement{width:auto;min-width:50%}.measurement td{overflow-wrap:anywhere}.measurement :where(td:first-child){\ncolor:var(--muted);overflow-wrap:normal}.counter{font:12px var(--mono);font-weight:inherit;overflow-wrap:anywhere}.notable{font-weight:700}th[aria-sort]{color:var(--text)}\nth[aria-sort=descending] button:after{content:" \\2193"}th[aria-sort=ascending] button:after{content:" \\2191"}.kernels .wide{white-space:nowrap}.opener{display:flex;\ngap:6px;align-items:baseline;color:var(--link);text-decoration:none}.opener:before{content:"\\25b8";color:var(--muted)}.share span{display:block;min-width:72px;background:linear-gradient(to\nleft,var(--line) calc(100% * var(--share) / var(--largest-share)),transparent 0)}.detail{display:none}.kernels>:is(.open,:target){background:var(--panel);.opener:before{\ncontent:"\\25be"}.detail{display:table-row}}.kernel{width:0;min-width:100%;padding-bottom:8px}.kernel table{font-size:13px}.kernel td,.kernel th{padding:2px 6px}\n.kernel :where(td:first-child){min-width:9em}.kernel .scroll{margin-top:8px}.listing{max-height:none;white-space:pre}.full-name{max-height:7.4em;color:var(--muted)}\n.panels{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:0 32px}.chart{display:block;width:100%}.chart.small{max-width:440px}.chart.fixed{min-width:760px}.chart text{fill:var(--muted);font-size:12px}.small text{font-size:11px}\n.grid,.frame{fill:none;stroke:var(--line)}.roofline .grid{opacity:.6}.attainable{fill:var(--panel)}.ceiling line{stroke:var(--text);stroke-width:1.5}.ceiling text{\nfill:var(--text)}.point{color:var(--neutral)}.point.slower{color:var(--slower)}.point.faster{color:var(--faster)}.point.unsure{color:var(--unsure)}.point text{fill:currentColor;\nstroke:var(--panel);stroke-width:3;font-family:var(--mono);paint-order:stroke}.mark *{fill:currentColor;fill-opacity:.85;stroke:var(--page);vector-effect:non-scaling-stroke}\n.point:is(:hover,:focus) .mark *{stroke:var(--text);stroke-width:2}.arrow{fill:none;stroke:currentColor;stroke-width:1.6}.readout{min-height:1.5em;margin:4px 0;\nfont:13px / 1.4 var(--mono);overflow-wrap:anywhere}.legend b{margin-right:6px}.dot{stroke:var(--neutral);stroke-width:1.5}.dot.before{fill:var(--panel)}.dot.after{\nfill:var(--text);fill-opacity:.75;stroke:none}.history polyline,.cross{fill:none;stroke:var(--neutral);stroke-width:1.5}.step{stroke:var(--text);stroke-dasharray:3\n3}.gauges{display:grid;grid-template-columns:auto 1fr auto;gap:4px 10px;align-items:center;font-size:13px}.gauge{display:contents}.track{display:grid;gap:1px;height:14px;\nbackground:var(--line)}.track i{background:var(--text)}.track .before{background:var(--neutral);opacity:.7}@media(max-width:860px){.wide,.judged .share{display:none}.panels{grid-template-columns:minmax(0,1fr)}}@media(max-width:600px){main{padding:10px}h1{font-size:21px}\nth,td{padding:5px 4px}input,.bar h2{flex:1 0 60%}.verdict{padding:12px}.kernels,.kernels code{font-size:12px}.share span{min-width:44px}.slowdowns thead{display:none}\n.slowdowns tr{display:flex;flex-wrap:wrap;gap:2px 16px;padding:8px 0;border-top:1px solid var(--line)}.slowdowns td{padding:0;border:0;text-align:left}.slowdowns\n:where(td:first-child,td:last-child){width:100%}.slowdowns td:empty{display:none}.slowdowns td+td:before{display:block;content:attr(data-label);color:var(--muted);\nfont-size:12px}}\n', "scriptHash": "sha256-g+zWxcqJ0xlQ5wWY9OUkuUkMftRz0mJZ1bvPhQRfo8Q=" };

// src/report/wording/measurement.ts
var FACTS = {
  Commit: ({ commit }) => commit,
  GPU: deviceLabel,
  Target: ({ environment }) => environment.target,
  "Compute units": ({ environment }) => environment.computeUnits,
  ROCm: ({ environment }) => environment.rocm,
  Profiler: ({ environment }) => environment.profiler,
  "Profiles in the history": ({ profiles }) => profiles,
  "Timing runs": ({ runs, serialised }) => serialised ? `${runs}, from counter passes` : runs,
  "Counter passes": ({ passes }) => passes,
  "GPU time in a run, with warm-up": ({ gpuTimeNs }) => formatValue(gpuTimeNs, "ns"),
  "Wall time of a run": ({ wallNs }) => formatValue(wallNs, "ns")
};
function measurementTable(measured, baseline, result) {
  const threshold = result?.comparison?.threshold;
  const rows = [
    ...Object.entries(FACTS).map(([label, fact]) => [label, baseline && fact(baseline), measured && fact(measured)]),
    ["Executions of the workload", "", result?.executions],
    ["Threshold", "", threshold === void 0 ? "" : formatFraction(threshold)]
  ].map((row) => row.map((cell) => [String(cell ?? "")]));
  const columns = ["", "Baseline", baseline ? "Candidate" : "Measured"].map((title) => ({ title }));
  return tableOf(
    columns,
    rows.filter(([, ...sides]) => sides.some(([text]) => text !== ""))
  );
}

// src/report/page/figures.ts
var rowOf = (place, side) => 2 * place + (side === "after" ? 1 : 0);
function figureReader({ metrics, counters, values }) {
  const columns = new Map([...metrics, ...counters].map((name, column) => [name, column]));
  const width = metrics.length + counters.length;
  const text = atob(values);
  const cell = new DataView(new ArrayBuffer(4));
  return (place, side, name) => {
    const column = columns.get(name);
    if (column === void 0) return void 0;
    const start = 4 * (rowOf(place, side) * width + column);
    for (let byte = 0; byte < 4; byte++) cell.setUint8(byte, text.charCodeAt(start + byte));
    const value2 = cell.getFloat32(0, true);
    return Number.isFinite(value2) ? value2 : void 0;
  };
}

// src/report/page/pack.ts
var MOST_SLOWDOWNS = 12;
var MOST_REMARKS = 200;
function packFigures(kernels) {
  const metrics = Object.keys(METRICS);
  const additive = metrics.map((metric) => METRICS[metric].additive);
  const counters = counterColumns(kernels.flatMap(({ before, after }) => [before, after]));
  const width = metrics.length + counters.length;
  const values = new Float32Array(2 * kernels.length * width).fill(Number.NaN);
  const write = (row, kernel) => {
    if (!kernel) return;
    let at = row * width;
    metrics.forEach((metric, column) => {
      values[at++] = (kernel.metrics[metric] ?? Number.NaN) / (additive[column] ? kernel.calls : 1);
    });
    for (const counter of counters) {
      values[at++] = (kernel.counters[counter] ?? Number.NaN) / (kernel.counterDispatches?.[counter] ?? kernel.calls);
    }
  };
  kernels.forEach(({ before, after }, place) => {
    write(rowOf(place, "before"), before);
    write(rowOf(place, "after"), after);
  });
  return { metrics, counters, values: Buffer.from(values.buffer).toString("base64") };
}
function packHistory(points, commits) {
  const history = { ns: [], commits: [], steps: [], outliers: [] };
  const next = () => commits.size;
  points.forEach(({ ns, commit = "", step, outlier }, place) => {
    history.ns.push(Math.round(ns));
    history.commits.push(entry(commits, commit, next));
    if (step) history.steps.push(place);
    if (outlier) history.outliers.push(place);
  });
  return history;
}
function packSide(kernel) {
  if (!kernel) return void 0;
  const { role, calls, totalNs, share, limiter, computeRoof, occupancyLimit, shapes, operators, ranks } = kernel;
  return { role, calls, totalNs, share, limiter, computeRoof, occupancyLimit, shapes, operators, ranks };
}
function packKernels({ index }, findings) {
  const findingsOf = groupBy(
    findings.filter(({ kind, level }) => kind !== "metric" || level !== "info"),
    ({ kernel }) => kernel
  );
  const ranks = new Map([...findingsOf.keys()].map((name, rank) => [name, rank]));
  const commits = /* @__PURE__ */ new Map();
  const kernels = index.kernels.map((kernel, place) => {
    const { name, status, before, after, fromBaseline, time, history } = kernel;
    return {
      place,
      name,
      shortName: index.shortNames[place] ?? name,
      formerName: before && before.name !== name ? before.name : void 0,
      status,
      before: packSide(before),
      after: packSide(after),
      fromBaseline,
      time,
      roof: roofLabel(kernel),
      remarks: findingsOf.get(name)?.map((finding) => ({
        level: levelOf(finding),
        phrase: findingPhrase(finding, index, Number.POSITIVE_INFINITY)
      })),
      history: history && packHistory(history, commits)
    };
  });
  kernels.sort((a5, b2) => (ranks.get(a5.name) ?? ranks.size) - (ranks.get(b2.name) ?? ranks.size));
  return { kernels, figures: packFigures(index.kernels), commits: [...commits.keys()] };
}
function packDigest(digest, findings, judged) {
  const { title, outcome, subject, facts, table: table2, remarks, output, notes } = digest;
  const slowdowns = judged ? table2.rows : [];
  const unlisted = remarks.length - MOST_REMARKS;
  return {
    title,
    outcome,
    subject,
    facts,
    judged,
    slowdowns: { columns: table2.columns, rows: slowdowns.slice(0, MOST_SLOWDOWNS) },
    slowdownCount: slowdowns.length,
    remarks: remarks.slice(0, MOST_REMARKS),
    output: output && terminalSafe(output),
    notes: unlisted > 0 ? [[`${unlisted} more remarks are with their kernels, and in the JSON output`], ...notes] : notes,
    ...packKernels(digest, findings)
  };
}
function resultSection(digest) {
  const { comparison } = digest.result;
  const { candidate, baseline, findings = [] } = comparison ?? {};
  return {
    ...packDigest(digest, findings, comparison !== void 0 && comparison.verdict !== "no-baseline"),
    device: candidate?.device,
    deviceLabel: candidate ? deviceLabel(candidate) : "",
    breakdowns: usageTables(candidate, baseline),
    measurement: measurementTable(candidate, baseline, digest.result)
  };
}
function summarySection(digest, summary) {
  return {
    ...packDigest(digest, [], false),
    device: summary.device,
    deviceLabel: deviceLabel(summary),
    breakdowns: usageTables(summary),
    measurement: measurementTable(summary)
  };
}

// node_modules/preact/hooks/dist/hooks.mjs
var t2;
var r2;
var u3;
var o3 = Object.is;
var i3 = 0;
var f3 = [];
var c3 = [];
var e2 = n;
var a3 = e2.__r;
var v3 = e2.diffed;
var l3 = e2.__c;
var h3 = e2.unmount;
function m3(n2) {
  var u4 = t2++;
  e2.__h && e2.__h(r2, u4, i3 || n2), i3 = 0;
  var o5 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o5.__[u4] || (o5.__[u4] = {});
}
function s3(n2) {
  return i3 = 1, p3(D3, n2);
}
function p3(n2, t4, u4) {
  var i4, f5 = m3(2);
  return f5.t = n2, f5.__c || (f5.__ = [u4 ? u4(t4) : D3(void 0, t4), function(n3) {
    var t5 = (f5.__N || f5.__)[0], r3 = f5.t(t5, n3);
    o3(t5, r3) || (f5.__N = [r3, f5.__[1]], f5.__c.setState({}));
  }], f5.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i4 = r2.shouldComponentUpdate, function(n3, t5, r3) {
    var u5 = this.__H;
    if (!u5) return true;
    var f6 = false, c4 = this.props != n3;
    if (u5.__.some(function(n4) {
      n4.__N && (f6 = true, o3(n4.__[0], n4.__N[0]) || (c4 = true));
    }), i4) {
      var e3 = i4.call(this, n3, t5, r3);
      return f6 ? e3 || c4 : e3;
    }
    return !f6 || c4;
  }))), f5.__;
}
function y3(n2, t4) {
  var u4 = m3(3);
  !e2.__s && C3(u4.__H, t4) && (u4.__P = true, u4.__ = n2, u4.u = t4, r2.__H.__h.push(u4));
}
function d3(n2, t4) {
  var u4 = m3(4);
  !e2.__s && C3(u4.__H, t4) && (u4.__P = false, u4.__ = n2, u4.u = t4, r2.__h.push(u4));
}
function _3(n2) {
  return i3 = 5, A2(function() {
    return { current: n2 };
  }, []);
}
function A2(n2, t4) {
  var r3 = m3(7);
  return C3(r3.__H, t4) && (r3.__ = n2(), r3.__H = t4), r3.__;
}
function T3(n2) {
  var t4 = r2.context[n2.__c], u4 = m3(9);
  return u4.c = n2, t4 ? (null == u4.__ && (u4.__ = true, t4.sub(r2)), t4.props.value) : n2.__;
}
function x3(n2) {
  for (var t4, r3 = [], u4 = function() {
    try {
      z3(t4);
    } catch (u5) {
      n2 ? e2.__e(u5, { __: (t4 = t4.__P) && t4.__v }) : (t4.__c = function() {
        throw u5;
      }, r3.push(t4));
    }
  }; t4 = c3.shift(); ) u4();
  c3 = r3;
}
function O3() {
  var n2;
  do {
    for (x3(1); n2 = f3.shift(); ) {
      var t4 = n2.__H;
      if (n2.__P && t4) try {
        t4.__h.some(z3), t4.__h.some(B3), t4.__h = [];
      } catch (r3) {
        t4.__h = [], e2.__e(r3, n2.__v);
      }
    }
  } while (c3.length);
}
e2.__k = x3, e2.__r = function(n2) {
  a3 && a3(n2);
  var u4 = n2.__c, o5 = u4.__H;
  o5 && (r2 == u4 ? u4.__h = [] : (o5.__h.some(z3), o5.__h.some(B3)), o5.__h = [], o5.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u4, t2 = 0;
}, e2.diffed = function(n2) {
  v3 && v3(n2);
  var t4 = n2.__c;
  t4 && t4.__H && (t4.__H.__h.length && k3(f3.push(t4)), t4.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r2 = null;
}, e2.__c = function(n2, t4) {
  t4.some(function(n3) {
    try {
      n3.__h.some(z3), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B3(n4);
      });
    } catch (t5) {
      n3.__h = [function() {
        throw t5;
      }];
    }
  }), l3 && l3(n2, t4);
}, e2.unmount = function(n2) {
  h3 && h3(n2);
  var t4, r3, u4 = n2.__c;
  u4 && u4.__H && (u4.__H.__.some(function(u5) {
    try {
      if (u5.__P && u5.__c) {
        if (void 0 === r3) {
          for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
          r3 = r3 && r3.__c;
        }
        u5.__P = r3, k3(c3.push(u5));
      } else z3(u5);
    } catch (n3) {
      t4 = n3;
    }
  }), u4.__H = void 0, t4 && e2.__e(t4, u4.__v));
};
var P3 = "function" == typeof requestAnimationFrame;
function g3(n2) {
  var t4 = function() {
    clearTimeout(r3), P3 && cancelAnimationFrame(u4), setTimeout(n2);
  }, r3 = setTimeout(t4, 35), u4 = P3 && requestAnimationFrame(t4);
}
function k3(n2) {
  1 != n2 && u3 == e2.requestAnimationFrame || ((u3 = e2.requestAnimationFrame) || g3)(O3);
}
function z3(n2) {
  var t4 = n2.__c;
  "function" == typeof t4 && (n2.__c = void 0, t4());
}
function B3(n2) {
  n2.__c = n2.__();
}
function C3(n2, t4) {
  return !n2 || n2.length != t4.length || t4.some(function(t5, r3) {
    return !o3(t5, n2[r3]);
  });
}
function D3(n2, t4) {
  return "function" == typeof t4 ? t4(n2) : t4;
}

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f4 = /* @__PURE__ */ Symbol.for("pv");
var o4 = 0;
function a4(t4, e3, n2, u4, a5, i4) {
  e3 || (e3 = {});
  var c4, l4, p4 = e3;
  if ("ref" in p4 && "function" != typeof t4) for (l4 in p4 = {}, e3) "ref" == l4 ? c4 = e3[l4] : p4[l4] = e3[l4];
  var s4 = { type: t4, props: p4, key: n2, ref: c4, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f4, __v: --o4, __i: -1, __u: 0 };
  return (a5 || i4) && (s4.__source = a5, s4.__self = i4), n.vnode && n.vnode(s4), s4;
}

// src/report/page/kernel-columns.tsx
var WORST_LAST = ["unjudged", "unchanged", "faster", "removed", "new", "unsure", "slower"];
var timeOf = ({ time, after, before }) => time?.after ?? timePerCall(after ?? before);
var NAME_COLUMN = {
  title: "Kernel",
  text: ({ shortName }) => shortName,
  key: ({ shortName }) => shortName.toLowerCase()
};
var STATUS_COLUMN = {
  title: "Status",
  class: "wide",
  text: ({ status }) => status === "unjudged" ? "not judged" : status,
  dress: (text, { status }) => /* @__PURE__ */ a4("span", { class: status, children: text }),
  key: ({ status }) => WORST_LAST.indexOf(status)
};
var FIGURE_COLUMNS = [
  {
    title: "Calls",
    class: "number wide",
    text: ({ before, after }) => formatPair(before?.calls === after?.calls ? void 0 : before?.calls, after?.calls, "count"),
    key: ({ before, after }) => (after ?? before)?.calls
  },
  {
    title: "Time per call",
    class: "number",
    text: (kernel) => formatPair(kernel.time?.before ?? (kernel.after && timePerCall(kernel.before)), timeOf(kernel), "ns"),
    key: timeOf
  },
  {
    title: "Change",
    class: "number",
    text: ({ status, time }) => time ? formatChange(time.change) : status === "new" || status === "removed" ? status : "",
    dress: (text, { status }) => STATUS_SIGNS[status] ? /* @__PURE__ */ a4("b", { class: status, children: `${STATUS_SIGNS[status]} ${text}` }) : text,
    key: ({ time }) => time?.change
  },
  {
    title: "Time in all",
    class: "number wide",
    text: ({ after }) => formatValue(after?.totalNs, "ns"),
    key: ({ after }) => after?.totalNs
  },
  {
    title: "Share",
    class: "number share",
    text: ({ after }) => after?.share === void 0 ? "" : formatFraction(after.share),
    dress: (text, { after }) => /* @__PURE__ */ a4("span", { style: `--share:${(after?.share ?? 0).toFixed(4)}`, children: text }),
    key: ({ after }) => after?.share
  },
  {
    title: "Of roof",
    class: "number wide",
    text: ({ roof }) => roof,
    key: ({ place }, read) => read(place, "after", "percentOfRoof")
  },
  {
    title: "Nearest roof",
    class: "wide",
    text: ({ after }) => limiterLabel(after?.limiter),
    key: ({ after }) => after?.limiter
  }
];
function sorted(kernels, { column, descending: descending2 }, read) {
  const keyed = kernels.map((kernel) => ({ kernel, key: column.key(kernel, read) }));
  keyed.sort(({ key: a5 }, { key: b2 }) => {
    if (a5 === void 0 || b2 === void 0) return Number(a5 === void 0) - Number(b2 === void 0);
    return a5 === b2 ? 0 : a5 < b2 === descending2 ? 1 : -1;
  });
  return keyed.map(({ kernel }) => kernel);
}

// src/report/page/scope.ts
var ScopeContext = Q(void 0);
function useScope() {
  const scope = T3(ScopeContext);
  if (!scope) throw new Error("A part of a section was drawn outside one.");
  return scope;
}
function kernelLink({ anchor, reveal }, place) {
  const onClick = (event) => {
    event.preventDefault();
    reveal(place);
  };
  return { href: `#${anchor(place)}`, onClick };
}

// src/report/page/ceiling-bars.tsx
function CeilingBars({ kernel }) {
  const { section, read } = useScope();
  const gauges = [
    ...Object.entries(MEMORY_LEVELS).map(([level, label]) => ({
      label,
      metric: `${level}GBPerS`,
      unit: "GB/s",
      ceiling: () => section.device?.ceilings?.bandwidth[level]
    })),
    { label: "Compute", metric: "gflopsPerS", unit: "GFLOP/s", ceiling: (side) => kernel[side]?.computeRoof }
  ];
  const rows = gauges.flatMap(({ label, metric, unit: unit2, ceiling }) => {
    const [before, after] = ["before", "after"].map((side) => {
      const [reached, most] = [read(kernel.place, side, metric), ceiling(side)];
      return reached !== void 0 && most ? 100 * reached / most : void 0;
    });
    if (after === void 0 || !(before || after)) return [];
    const mark = kernel.fromBaseline?.includes(metric) ? BORROWED_MARK : "";
    return [
      /* @__PURE__ */ a4("div", { class: "gauge", children: [
        /* @__PURE__ */ a4("span", { children: label }),
        /* @__PURE__ */ a4("span", { class: "track", children: [
          before !== void 0 && /* @__PURE__ */ a4("i", { class: "before", style: `width:${Math.min(before, 100).toFixed(1)}%` }),
          /* @__PURE__ */ a4("i", { style: `width:${Math.min(after, 100).toFixed(1)}%` })
        ] }),
        /* @__PURE__ */ a4("span", { class: "number", children: [
          formatPair(before, after, "percent") + mark,
          " ",
          /* @__PURE__ */ a4("small", { children: [
            "of ",
            formatValue(ceiling("after"), unit2)
          ] })
        ] })
      ] })
    ];
  });
  if (rows.length === 0) return null;
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("h3", { children: "Against the ceilings" }),
    /* @__PURE__ */ a4("div", { class: "gauges", children: rows })
  ] });
}

// src/report/page/figure-tables.tsx
var NOTABLE_CHANGE = 0.05;
var changeOf = ({ old, now }) => old === void 0 || now === void 0 || old === now ? 0 : now / old - 1;
var isNotable = (figure) => Math.abs(changeOf(figure)) >= NOTABLE_CHANGE;
var isZero = ({ old, now }) => !old && !now;
var capitalised = (text) => /^v[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
function FigureTable({ kernel: { before, after, fromBaseline }, title, figures, open, raw }) {
  if (figures.length === 0) return null;
  const row = (figure) => {
    const { name, old, now } = figure;
    const { label, unit: unit2 } = describeQuantity(name);
    const change = changeOf(figure);
    return /* @__PURE__ */ a4("tr", { class: isZero(figure) ? "zero" : raw && isNotable(figure) ? "notable" : void 0, children: [
      raw ? /* @__PURE__ */ a4("td", { class: "counter", children: name }) : /* @__PURE__ */ a4("td", { title: name, children: capitalised(label) }),
      before && /* @__PURE__ */ a4("td", { children: formatValue(old, unit2) }),
      after && /* @__PURE__ */ a4("td", { children: formatValue(now, unit2) + (fromBaseline?.includes(name) ? BORROWED_MARK : "") }),
      before && after && /* @__PURE__ */ a4("td", { children: change === 0 ? "" : old === 0 ? "from 0" : formatChange(change) })
    ] });
  };
  return /* @__PURE__ */ a4("details", { open, children: [
    /* @__PURE__ */ a4("summary", { children: `${title} (${figures.length})` }),
    /* @__PURE__ */ a4("div", { class: "scroll", children: /* @__PURE__ */ a4("table", { class: "figures", children: [
      /* @__PURE__ */ a4("thead", { children: /* @__PURE__ */ a4("tr", { children: [
        /* @__PURE__ */ a4("th", { children: "Per call" }),
        before && /* @__PURE__ */ a4("th", { children: "Baseline" }),
        after && /* @__PURE__ */ a4("th", { children: before ? "Candidate" : "Value" }),
        before && after && /* @__PURE__ */ a4("th", { children: "Change" })
      ] }) }),
      /* @__PURE__ */ a4("tbody", { children: figures.map(row) })
    ] }) })
  ] });
}
function FigureTables({ kernel }) {
  const { section, read } = useScope();
  const known = (names) => names.map((name) => ({ name, old: read(kernel.place, "before", name), now: read(kernel.place, "after", name) })).filter(({ old, now }) => (old ?? now) !== void 0).sort((a5, b2) => Number(isZero(a5)) - Number(isZero(b2)));
  const metrics = known(section.figures.metrics);
  const moved = metrics.filter(isNotable);
  const others = metrics.filter((figure) => !isNotable(figure));
  return /* @__PURE__ */ a4("div", { children: [
    /* @__PURE__ */ a4(
      FigureTable,
      {
        kernel,
        title: `Metrics that moved by ${100 * NOTABLE_CHANGE}% or more`,
        figures: moved,
        open: true
      }
    ),
    /* @__PURE__ */ a4(
      FigureTable,
      {
        kernel,
        title: moved.length > 0 ? "Other metrics" : "Metrics",
        figures: others,
        open: !kernel.before
      }
    ),
    /* @__PURE__ */ a4(FigureTable, { kernel, title: "Counters", figures: known(section.figures.counters), raw: true }),
    Boolean(kernel.fromBaseline?.length) && /* @__PURE__ */ a4("p", { class: "note", children: [
      BORROWED_NOTE,
      "."
    ] })
  ] });
}

// node_modules/d3-array/dist/d3-array.mjs
function ascending(a5, b2) {
  return a5 == null || b2 == null ? NaN : a5 < b2 ? -1 : a5 > b2 ? 1 : a5 >= b2 ? 0 : NaN;
}
function descending(a5, b2) {
  return a5 == null || b2 == null ? NaN : b2 < a5 ? -1 : b2 > a5 ? 1 : b2 >= a5 ? 0 : NaN;
}
function bisector(f5) {
  let compare1, compare2, delta;
  if (f5.length !== 2) {
    compare1 = ascending;
    compare2 = (d4, x4) => ascending(f5(d4), x4);
    delta = (d4, x4) => f5(d4) - x4;
  } else {
    compare1 = f5 === ascending || f5 === descending ? f5 : zero;
    compare2 = f5;
    delta = f5;
  }
  function left(a5, x4, lo = 0, hi = a5.length) {
    if (lo < hi) {
      if (compare1(x4, x4) !== 0) return hi;
      do {
        const mid = lo + hi >>> 1;
        if (compare2(a5[mid], x4) < 0) lo = mid + 1;
        else hi = mid;
      } while (lo < hi);
    }
    return lo;
  }
  function right(a5, x4, lo = 0, hi = a5.length) {
    if (lo < hi) {
      if (compare1(x4, x4) !== 0) return hi;
      do {
        const mid = lo + hi >>> 1;
        if (compare2(a5[mid], x4) <= 0) lo = mid + 1;
        else hi = mid;
      } while (lo < hi);
    }
    return lo;
  }
  function center(a5, x4, lo = 0, hi = a5.length) {
    const i4 = left(a5, x4, lo, hi - 1);
    return i4 > lo && delta(a5[i4 - 1], x4) > -delta(a5[i4], x4) ? i4 - 1 : i4;
  }
  return { left, center, right };
}
function zero() {
  return 0;
}
function number(x4) {
  return x4 === null ? NaN : +x4;
}
var ascendingBisect = bisector(ascending);
var bisectRight = ascendingBisect.right;
var bisectLeft = ascendingBisect.left;
var bisectCenter = bisector(number).center;
var blur2 = Blur2(blurf);
var blurImage = Blur2(blurfImage);
function Blur2(blur) {
  return function(data, rx, ry = rx) {
    if (!((rx = +rx) >= 0)) throw new RangeError("invalid rx");
    if (!((ry = +ry) >= 0)) throw new RangeError("invalid ry");
    let { data: values, width, height } = data;
    if (!((width = Math.floor(width)) >= 0)) throw new RangeError("invalid width");
    if (!((height = Math.floor(height !== void 0 ? height : values.length / width)) >= 0)) throw new RangeError("invalid height");
    if (!width || !height || !rx && !ry) return data;
    const blurx = rx && blur(rx);
    const blury = ry && blur(ry);
    const temp = values.slice();
    if (blurx && blury) {
      blurh(blurx, temp, values, width, height);
      blurh(blurx, values, temp, width, height);
      blurh(blurx, temp, values, width, height);
      blurv(blury, values, temp, width, height);
      blurv(blury, temp, values, width, height);
      blurv(blury, values, temp, width, height);
    } else if (blurx) {
      blurh(blurx, values, temp, width, height);
      blurh(blurx, temp, values, width, height);
      blurh(blurx, values, temp, width, height);
    } else if (blury) {
      blurv(blury, values, temp, width, height);
      blurv(blury, temp, values, width, height);
      blurv(blury, values, temp, width, height);
    }
    return data;
  };
}
function blurh(blur, T4, S2, w3, h4) {
  for (let y4 = 0, n2 = w3 * h4; y4 < n2; ) {
    blur(T4, S2, y4, y4 += w3, 1);
  }
}
function blurv(blur, T4, S2, w3, h4) {
  for (let x4 = 0, n2 = w3 * h4; x4 < w3; ++x4) {
    blur(T4, S2, x4, x4 + n2, w3);
  }
}
function blurfImage(radius) {
  const blur = blurf(radius);
  return (T4, S2, start, stop, step) => {
    start <<= 2, stop <<= 2, step <<= 2;
    blur(T4, S2, start + 0, stop + 0, step);
    blur(T4, S2, start + 1, stop + 1, step);
    blur(T4, S2, start + 2, stop + 2, step);
    blur(T4, S2, start + 3, stop + 3, step);
  };
}
function blurf(radius) {
  const radius0 = Math.floor(radius);
  if (radius0 === radius) return bluri(radius);
  const t4 = radius - radius0;
  const w3 = 2 * radius + 1;
  return (T4, S2, start, stop, step) => {
    if (!((stop -= step) >= start)) return;
    let sum = radius0 * S2[start];
    const s0 = step * radius0;
    const s1 = s0 + step;
    for (let i4 = start, j3 = start + s0; i4 < j3; i4 += step) {
      sum += S2[Math.min(stop, i4)];
    }
    for (let i4 = start, j3 = stop; i4 <= j3; i4 += step) {
      sum += S2[Math.min(stop, i4 + s0)];
      T4[i4] = (sum + t4 * (S2[Math.max(start, i4 - s1)] + S2[Math.min(stop, i4 + s1)])) / w3;
      sum -= S2[Math.max(start, i4 - s0)];
    }
  };
}
function bluri(radius) {
  const w3 = 2 * radius + 1;
  return (T4, S2, start, stop, step) => {
    if (!((stop -= step) >= start)) return;
    let sum = radius * S2[start];
    const s4 = step * radius;
    for (let i4 = start, j3 = start + s4; i4 < j3; i4 += step) {
      sum += S2[Math.min(stop, i4)];
    }
    for (let i4 = start, j3 = stop; i4 <= j3; i4 += step) {
      sum += S2[Math.min(stop, i4 + s4)];
      T4[i4] = sum / w3;
      sum -= S2[Math.max(start, i4 - s4)];
    }
  };
}
var array = Array.prototype;
var slice = array.slice;
var e10 = Math.sqrt(50);
var e5 = Math.sqrt(10);
var e22 = Math.sqrt(2);
function tickSpec(start, stop, count) {
  const step = (stop - start) / Math.max(0, count), power = Math.floor(Math.log10(step)), error = step / Math.pow(10, power), factor = error >= e10 ? 10 : error >= e5 ? 5 : error >= e22 ? 2 : 1;
  let i1, i22, inc;
  if (power < 0) {
    inc = Math.pow(10, -power) / factor;
    i1 = Math.round(start * inc);
    i22 = Math.round(stop * inc);
    if (i1 / inc < start) ++i1;
    if (i22 / inc > stop) --i22;
    inc = -inc;
  } else {
    inc = Math.pow(10, power) * factor;
    i1 = Math.round(start / inc);
    i22 = Math.round(stop / inc);
    if (i1 * inc < start) ++i1;
    if (i22 * inc > stop) --i22;
  }
  if (i22 < i1 && 0.5 <= count && count < 2) return tickSpec(start, stop, count * 2);
  return [i1, i22, inc];
}
function ticks(start, stop, count) {
  stop = +stop, start = +start, count = +count;
  if (!(count > 0)) return [];
  if (start === stop) return [start];
  const reverse = stop < start, [i1, i22, inc] = reverse ? tickSpec(stop, start, count) : tickSpec(start, stop, count);
  if (!(i22 >= i1)) return [];
  const n2 = i22 - i1 + 1, ticks2 = new Array(n2);
  if (reverse) {
    if (inc < 0) for (let i4 = 0; i4 < n2; ++i4) ticks2[i4] = (i22 - i4) / -inc;
    else for (let i4 = 0; i4 < n2; ++i4) ticks2[i4] = (i22 - i4) * inc;
  } else {
    if (inc < 0) for (let i4 = 0; i4 < n2; ++i4) ticks2[i4] = (i1 + i4) / -inc;
    else for (let i4 = 0; i4 < n2; ++i4) ticks2[i4] = (i1 + i4) * inc;
  }
  return ticks2;
}
function tickIncrement(start, stop, count) {
  stop = +stop, start = +start, count = +count;
  return tickSpec(start, stop, count)[2];
}
function tickStep(start, stop, count) {
  stop = +stop, start = +start, count = +count;
  const reverse = stop < start, inc = reverse ? tickIncrement(stop, start, count) : tickIncrement(start, stop, count);
  return (reverse ? -1 : 1) * (inc < 0 ? 1 / -inc : inc);
}
var shuffle = shuffler(Math.random);
function shuffler(random) {
  return function shuffle2(array2, i0 = 0, i1 = array2.length) {
    let m4 = i1 - (i0 = +i0);
    while (m4) {
      const i4 = random() * m4-- | 0, t4 = array2[m4 + i0];
      array2[m4 + i0] = array2[i4 + i0];
      array2[i4 + i0] = t4;
    }
    return array2;
  };
}

// node_modules/d3-color/dist/d3-color.mjs
function define(constructor, factory, prototype) {
  constructor.prototype = factory.prototype = prototype;
  prototype.constructor = constructor;
}
function extend(parent, definition) {
  var prototype = Object.create(parent.prototype);
  for (var key in definition) prototype[key] = definition[key];
  return prototype;
}
function Color() {
}
var darker = 0.7;
var brighter = 1 / darker;
var reI = "\\s*([+-]?\\d+)\\s*";
var reN = "\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)\\s*";
var reP = "\\s*([+-]?(?:\\d*\\.)?\\d+(?:[eE][+-]?\\d+)?)%\\s*";
var reHex = /^#([0-9a-f]{3,8})$/;
var reRgbInteger = new RegExp(`^rgb\\(${reI},${reI},${reI}\\)$`);
var reRgbPercent = new RegExp(`^rgb\\(${reP},${reP},${reP}\\)$`);
var reRgbaInteger = new RegExp(`^rgba\\(${reI},${reI},${reI},${reN}\\)$`);
var reRgbaPercent = new RegExp(`^rgba\\(${reP},${reP},${reP},${reN}\\)$`);
var reHslPercent = new RegExp(`^hsl\\(${reN},${reP},${reP}\\)$`);
var reHslaPercent = new RegExp(`^hsla\\(${reN},${reP},${reP},${reN}\\)$`);
var named = {
  aliceblue: 15792383,
  antiquewhite: 16444375,
  aqua: 65535,
  aquamarine: 8388564,
  azure: 15794175,
  beige: 16119260,
  bisque: 16770244,
  black: 0,
  blanchedalmond: 16772045,
  blue: 255,
  blueviolet: 9055202,
  brown: 10824234,
  burlywood: 14596231,
  cadetblue: 6266528,
  chartreuse: 8388352,
  chocolate: 13789470,
  coral: 16744272,
  cornflowerblue: 6591981,
  cornsilk: 16775388,
  crimson: 14423100,
  cyan: 65535,
  darkblue: 139,
  darkcyan: 35723,
  darkgoldenrod: 12092939,
  darkgray: 11119017,
  darkgreen: 25600,
  darkgrey: 11119017,
  darkkhaki: 12433259,
  darkmagenta: 9109643,
  darkolivegreen: 5597999,
  darkorange: 16747520,
  darkorchid: 10040012,
  darkred: 9109504,
  darksalmon: 15308410,
  darkseagreen: 9419919,
  darkslateblue: 4734347,
  darkslategray: 3100495,
  darkslategrey: 3100495,
  darkturquoise: 52945,
  darkviolet: 9699539,
  deeppink: 16716947,
  deepskyblue: 49151,
  dimgray: 6908265,
  dimgrey: 6908265,
  dodgerblue: 2003199,
  firebrick: 11674146,
  floralwhite: 16775920,
  forestgreen: 2263842,
  fuchsia: 16711935,
  gainsboro: 14474460,
  ghostwhite: 16316671,
  gold: 16766720,
  goldenrod: 14329120,
  gray: 8421504,
  green: 32768,
  greenyellow: 11403055,
  grey: 8421504,
  honeydew: 15794160,
  hotpink: 16738740,
  indianred: 13458524,
  indigo: 4915330,
  ivory: 16777200,
  khaki: 15787660,
  lavender: 15132410,
  lavenderblush: 16773365,
  lawngreen: 8190976,
  lemonchiffon: 16775885,
  lightblue: 11393254,
  lightcoral: 15761536,
  lightcyan: 14745599,
  lightgoldenrodyellow: 16448210,
  lightgray: 13882323,
  lightgreen: 9498256,
  lightgrey: 13882323,
  lightpink: 16758465,
  lightsalmon: 16752762,
  lightseagreen: 2142890,
  lightskyblue: 8900346,
  lightslategray: 7833753,
  lightslategrey: 7833753,
  lightsteelblue: 11584734,
  lightyellow: 16777184,
  lime: 65280,
  limegreen: 3329330,
  linen: 16445670,
  magenta: 16711935,
  maroon: 8388608,
  mediumaquamarine: 6737322,
  mediumblue: 205,
  mediumorchid: 12211667,
  mediumpurple: 9662683,
  mediumseagreen: 3978097,
  mediumslateblue: 8087790,
  mediumspringgreen: 64154,
  mediumturquoise: 4772300,
  mediumvioletred: 13047173,
  midnightblue: 1644912,
  mintcream: 16121850,
  mistyrose: 16770273,
  moccasin: 16770229,
  navajowhite: 16768685,
  navy: 128,
  oldlace: 16643558,
  olive: 8421376,
  olivedrab: 7048739,
  orange: 16753920,
  orangered: 16729344,
  orchid: 14315734,
  palegoldenrod: 15657130,
  palegreen: 10025880,
  paleturquoise: 11529966,
  palevioletred: 14381203,
  papayawhip: 16773077,
  peachpuff: 16767673,
  peru: 13468991,
  pink: 16761035,
  plum: 14524637,
  powderblue: 11591910,
  purple: 8388736,
  rebeccapurple: 6697881,
  red: 16711680,
  rosybrown: 12357519,
  royalblue: 4286945,
  saddlebrown: 9127187,
  salmon: 16416882,
  sandybrown: 16032864,
  seagreen: 3050327,
  seashell: 16774638,
  sienna: 10506797,
  silver: 12632256,
  skyblue: 8900331,
  slateblue: 6970061,
  slategray: 7372944,
  slategrey: 7372944,
  snow: 16775930,
  springgreen: 65407,
  steelblue: 4620980,
  tan: 13808780,
  teal: 32896,
  thistle: 14204888,
  tomato: 16737095,
  turquoise: 4251856,
  violet: 15631086,
  wheat: 16113331,
  white: 16777215,
  whitesmoke: 16119285,
  yellow: 16776960,
  yellowgreen: 10145074
};
define(Color, color, {
  copy(channels) {
    return Object.assign(new this.constructor(), this, channels);
  },
  displayable() {
    return this.rgb().displayable();
  },
  hex: color_formatHex,
  // Deprecated! Use color.formatHex.
  formatHex: color_formatHex,
  formatHex8: color_formatHex8,
  formatHsl: color_formatHsl,
  formatRgb: color_formatRgb,
  toString: color_formatRgb
});
function color_formatHex() {
  return this.rgb().formatHex();
}
function color_formatHex8() {
  return this.rgb().formatHex8();
}
function color_formatHsl() {
  return hslConvert(this).formatHsl();
}
function color_formatRgb() {
  return this.rgb().formatRgb();
}
function color(format2) {
  var m4, l4;
  format2 = (format2 + "").trim().toLowerCase();
  return (m4 = reHex.exec(format2)) ? (l4 = m4[1].length, m4 = parseInt(m4[1], 16), l4 === 6 ? rgbn(m4) : l4 === 3 ? new Rgb(m4 >> 8 & 15 | m4 >> 4 & 240, m4 >> 4 & 15 | m4 & 240, (m4 & 15) << 4 | m4 & 15, 1) : l4 === 8 ? rgba(m4 >> 24 & 255, m4 >> 16 & 255, m4 >> 8 & 255, (m4 & 255) / 255) : l4 === 4 ? rgba(m4 >> 12 & 15 | m4 >> 8 & 240, m4 >> 8 & 15 | m4 >> 4 & 240, m4 >> 4 & 15 | m4 & 240, ((m4 & 15) << 4 | m4 & 15) / 255) : null) : (m4 = reRgbInteger.exec(format2)) ? new Rgb(m4[1], m4[2], m4[3], 1) : (m4 = reRgbPercent.exec(format2)) ? new Rgb(m4[1] * 255 / 100, m4[2] * 255 / 100, m4[3] * 255 / 100, 1) : (m4 = reRgbaInteger.exec(format2)) ? rgba(m4[1], m4[2], m4[3], m4[4]) : (m4 = reRgbaPercent.exec(format2)) ? rgba(m4[1] * 255 / 100, m4[2] * 255 / 100, m4[3] * 255 / 100, m4[4]) : (m4 = reHslPercent.exec(format2)) ? hsla(m4[1], m4[2] / 100, m4[3] / 100, 1) : (m4 = reHslaPercent.exec(format2)) ? hsla(m4[1], m4[2] / 100, m4[3] / 100, m4[4]) : named.hasOwnProperty(format2) ? rgbn(named[format2]) : format2 === "transparent" ? new Rgb(NaN, NaN, NaN, 0) : null;
}
function rgbn(n2) {
  return new Rgb(n2 >> 16 & 255, n2 >> 8 & 255, n2 & 255, 1);
}
function rgba(r3, g4, b2, a5) {
  if (a5 <= 0) r3 = g4 = b2 = NaN;
  return new Rgb(r3, g4, b2, a5);
}
function rgbConvert(o5) {
  if (!(o5 instanceof Color)) o5 = color(o5);
  if (!o5) return new Rgb();
  o5 = o5.rgb();
  return new Rgb(o5.r, o5.g, o5.b, o5.opacity);
}
function rgb(r3, g4, b2, opacity) {
  return arguments.length === 1 ? rgbConvert(r3) : new Rgb(r3, g4, b2, opacity == null ? 1 : opacity);
}
function Rgb(r3, g4, b2, opacity) {
  this.r = +r3;
  this.g = +g4;
  this.b = +b2;
  this.opacity = +opacity;
}
define(Rgb, rgb, extend(Color, {
  brighter(k4) {
    k4 = k4 == null ? brighter : Math.pow(brighter, k4);
    return new Rgb(this.r * k4, this.g * k4, this.b * k4, this.opacity);
  },
  darker(k4) {
    k4 = k4 == null ? darker : Math.pow(darker, k4);
    return new Rgb(this.r * k4, this.g * k4, this.b * k4, this.opacity);
  },
  rgb() {
    return this;
  },
  clamp() {
    return new Rgb(clampi(this.r), clampi(this.g), clampi(this.b), clampa(this.opacity));
  },
  displayable() {
    return -0.5 <= this.r && this.r < 255.5 && (-0.5 <= this.g && this.g < 255.5) && (-0.5 <= this.b && this.b < 255.5) && (0 <= this.opacity && this.opacity <= 1);
  },
  hex: rgb_formatHex,
  // Deprecated! Use color.formatHex.
  formatHex: rgb_formatHex,
  formatHex8: rgb_formatHex8,
  formatRgb: rgb_formatRgb,
  toString: rgb_formatRgb
}));
function rgb_formatHex() {
  return `#${hex(this.r)}${hex(this.g)}${hex(this.b)}`;
}
function rgb_formatHex8() {
  return `#${hex(this.r)}${hex(this.g)}${hex(this.b)}${hex((isNaN(this.opacity) ? 1 : this.opacity) * 255)}`;
}
function rgb_formatRgb() {
  const a5 = clampa(this.opacity);
  return `${a5 === 1 ? "rgb(" : "rgba("}${clampi(this.r)}, ${clampi(this.g)}, ${clampi(this.b)}${a5 === 1 ? ")" : `, ${a5})`}`;
}
function clampa(opacity) {
  return isNaN(opacity) ? 1 : Math.max(0, Math.min(1, opacity));
}
function clampi(value2) {
  return Math.max(0, Math.min(255, Math.round(value2) || 0));
}
function hex(value2) {
  value2 = clampi(value2);
  return (value2 < 16 ? "0" : "") + value2.toString(16);
}
function hsla(h4, s4, l4, a5) {
  if (a5 <= 0) h4 = s4 = l4 = NaN;
  else if (l4 <= 0 || l4 >= 1) h4 = s4 = NaN;
  else if (s4 <= 0) h4 = NaN;
  return new Hsl(h4, s4, l4, a5);
}
function hslConvert(o5) {
  if (o5 instanceof Hsl) return new Hsl(o5.h, o5.s, o5.l, o5.opacity);
  if (!(o5 instanceof Color)) o5 = color(o5);
  if (!o5) return new Hsl();
  if (o5 instanceof Hsl) return o5;
  o5 = o5.rgb();
  var r3 = o5.r / 255, g4 = o5.g / 255, b2 = o5.b / 255, min = Math.min(r3, g4, b2), max = Math.max(r3, g4, b2), h4 = NaN, s4 = max - min, l4 = (max + min) / 2;
  if (s4) {
    if (r3 === max) h4 = (g4 - b2) / s4 + (g4 < b2) * 6;
    else if (g4 === max) h4 = (b2 - r3) / s4 + 2;
    else h4 = (r3 - g4) / s4 + 4;
    s4 /= l4 < 0.5 ? max + min : 2 - max - min;
    h4 *= 60;
  } else {
    s4 = l4 > 0 && l4 < 1 ? 0 : h4;
  }
  return new Hsl(h4, s4, l4, o5.opacity);
}
function hsl(h4, s4, l4, opacity) {
  return arguments.length === 1 ? hslConvert(h4) : new Hsl(h4, s4, l4, opacity == null ? 1 : opacity);
}
function Hsl(h4, s4, l4, opacity) {
  this.h = +h4;
  this.s = +s4;
  this.l = +l4;
  this.opacity = +opacity;
}
define(Hsl, hsl, extend(Color, {
  brighter(k4) {
    k4 = k4 == null ? brighter : Math.pow(brighter, k4);
    return new Hsl(this.h, this.s, this.l * k4, this.opacity);
  },
  darker(k4) {
    k4 = k4 == null ? darker : Math.pow(darker, k4);
    return new Hsl(this.h, this.s, this.l * k4, this.opacity);
  },
  rgb() {
    var h4 = this.h % 360 + (this.h < 0) * 360, s4 = isNaN(h4) || isNaN(this.s) ? 0 : this.s, l4 = this.l, m22 = l4 + (l4 < 0.5 ? l4 : 1 - l4) * s4, m1 = 2 * l4 - m22;
    return new Rgb(
      hsl2rgb(h4 >= 240 ? h4 - 240 : h4 + 120, m1, m22),
      hsl2rgb(h4, m1, m22),
      hsl2rgb(h4 < 120 ? h4 + 240 : h4 - 120, m1, m22),
      this.opacity
    );
  },
  clamp() {
    return new Hsl(clamph(this.h), clampt(this.s), clampt(this.l), clampa(this.opacity));
  },
  displayable() {
    return (0 <= this.s && this.s <= 1 || isNaN(this.s)) && (0 <= this.l && this.l <= 1) && (0 <= this.opacity && this.opacity <= 1);
  },
  formatHsl() {
    const a5 = clampa(this.opacity);
    return `${a5 === 1 ? "hsl(" : "hsla("}${clamph(this.h)}, ${clampt(this.s) * 100}%, ${clampt(this.l) * 100}%${a5 === 1 ? ")" : `, ${a5})`}`;
  }
}));
function clamph(value2) {
  value2 = (value2 || 0) % 360;
  return value2 < 0 ? value2 + 360 : value2;
}
function clampt(value2) {
  return Math.max(0, Math.min(1, value2 || 0));
}
function hsl2rgb(h4, m1, m22) {
  return (h4 < 60 ? m1 + (m22 - m1) * h4 / 60 : h4 < 180 ? m22 : h4 < 240 ? m1 + (m22 - m1) * (240 - h4) / 60 : m1) * 255;
}
var radians = Math.PI / 180;
var degrees = 180 / Math.PI;
var K = 18;
var Xn = 0.96422;
var Yn = 1;
var Zn = 0.82521;
var t0 = 4 / 29;
var t1 = 6 / 29;
var t22 = 3 * t1 * t1;
var t3 = t1 * t1 * t1;
function labConvert(o5) {
  if (o5 instanceof Lab) return new Lab(o5.l, o5.a, o5.b, o5.opacity);
  if (o5 instanceof Hcl) return hcl2lab(o5);
  if (!(o5 instanceof Rgb)) o5 = rgbConvert(o5);
  var r3 = rgb2lrgb(o5.r), g4 = rgb2lrgb(o5.g), b2 = rgb2lrgb(o5.b), y4 = xyz2lab((0.2225045 * r3 + 0.7168786 * g4 + 0.0606169 * b2) / Yn), x4, z4;
  if (r3 === g4 && g4 === b2) x4 = z4 = y4;
  else {
    x4 = xyz2lab((0.4360747 * r3 + 0.3850649 * g4 + 0.1430804 * b2) / Xn);
    z4 = xyz2lab((0.0139322 * r3 + 0.0971045 * g4 + 0.7141733 * b2) / Zn);
  }
  return new Lab(116 * y4 - 16, 500 * (x4 - y4), 200 * (y4 - z4), o5.opacity);
}
function lab(l4, a5, b2, opacity) {
  return arguments.length === 1 ? labConvert(l4) : new Lab(l4, a5, b2, opacity == null ? 1 : opacity);
}
function Lab(l4, a5, b2, opacity) {
  this.l = +l4;
  this.a = +a5;
  this.b = +b2;
  this.opacity = +opacity;
}
define(Lab, lab, extend(Color, {
  brighter(k4) {
    return new Lab(this.l + K * (k4 == null ? 1 : k4), this.a, this.b, this.opacity);
  },
  darker(k4) {
    return new Lab(this.l - K * (k4 == null ? 1 : k4), this.a, this.b, this.opacity);
  },
  rgb() {
    var y4 = (this.l + 16) / 116, x4 = isNaN(this.a) ? y4 : y4 + this.a / 500, z4 = isNaN(this.b) ? y4 : y4 - this.b / 200;
    x4 = Xn * lab2xyz(x4);
    y4 = Yn * lab2xyz(y4);
    z4 = Zn * lab2xyz(z4);
    return new Rgb(
      lrgb2rgb(3.1338561 * x4 - 1.6168667 * y4 - 0.4906146 * z4),
      lrgb2rgb(-0.9787684 * x4 + 1.9161415 * y4 + 0.033454 * z4),
      lrgb2rgb(0.0719453 * x4 - 0.2289914 * y4 + 1.4052427 * z4),
      this.opacity
    );
  }
}));
function xyz2lab(t4) {
  return t4 > t3 ? Math.pow(t4, 1 / 3) : t4 / t22 + t0;
}
function lab2xyz(t4) {
  return t4 > t1 ? t4 * t4 * t4 : t22 * (t4 - t0);
}
function lrgb2rgb(x4) {
  return 255 * (x4 <= 31308e-7 ? 12.92 * x4 : 1.055 * Math.pow(x4, 1 / 2.4) - 0.055);
}
function rgb2lrgb(x4) {
  return (x4 /= 255) <= 0.04045 ? x4 / 12.92 : Math.pow((x4 + 0.055) / 1.055, 2.4);
}
function hclConvert(o5) {
  if (o5 instanceof Hcl) return new Hcl(o5.h, o5.c, o5.l, o5.opacity);
  if (!(o5 instanceof Lab)) o5 = labConvert(o5);
  if (o5.a === 0 && o5.b === 0) return new Hcl(NaN, 0 < o5.l && o5.l < 100 ? 0 : NaN, o5.l, o5.opacity);
  var h4 = Math.atan2(o5.b, o5.a) * degrees;
  return new Hcl(h4 < 0 ? h4 + 360 : h4, Math.sqrt(o5.a * o5.a + o5.b * o5.b), o5.l, o5.opacity);
}
function hcl(h4, c4, l4, opacity) {
  return arguments.length === 1 ? hclConvert(h4) : new Hcl(h4, c4, l4, opacity == null ? 1 : opacity);
}
function Hcl(h4, c4, l4, opacity) {
  this.h = +h4;
  this.c = +c4;
  this.l = +l4;
  this.opacity = +opacity;
}
function hcl2lab(o5) {
  if (isNaN(o5.h)) return new Lab(o5.l, 0, 0, o5.opacity);
  var h4 = o5.h * radians;
  return new Lab(o5.l, Math.cos(h4) * o5.c, Math.sin(h4) * o5.c, o5.opacity);
}
define(Hcl, hcl, extend(Color, {
  brighter(k4) {
    return new Hcl(this.h, this.c, this.l + K * (k4 == null ? 1 : k4), this.opacity);
  },
  darker(k4) {
    return new Hcl(this.h, this.c, this.l - K * (k4 == null ? 1 : k4), this.opacity);
  },
  rgb() {
    return hcl2lab(this).rgb();
  }
}));
var A3 = -0.14861;
var B4 = 1.78277;
var C4 = -0.29227;
var D4 = -0.90649;
var E3 = 1.97294;
var ED = E3 * D4;
var EB = E3 * B4;
var BC_DA = B4 * C4 - D4 * A3;
function cubehelixConvert(o5) {
  if (o5 instanceof Cubehelix) return new Cubehelix(o5.h, o5.s, o5.l, o5.opacity);
  if (!(o5 instanceof Rgb)) o5 = rgbConvert(o5);
  var r3 = o5.r / 255, g4 = o5.g / 255, b2 = o5.b / 255, l4 = (BC_DA * b2 + ED * r3 - EB * g4) / (BC_DA + ED - EB), bl = b2 - l4, k4 = (E3 * (g4 - l4) - C4 * bl) / D4, s4 = Math.sqrt(k4 * k4 + bl * bl) / (E3 * l4 * (1 - l4)), h4 = s4 ? Math.atan2(k4, bl) * degrees - 120 : NaN;
  return new Cubehelix(h4 < 0 ? h4 + 360 : h4, s4, l4, o5.opacity);
}
function cubehelix(h4, s4, l4, opacity) {
  return arguments.length === 1 ? cubehelixConvert(h4) : new Cubehelix(h4, s4, l4, opacity == null ? 1 : opacity);
}
function Cubehelix(h4, s4, l4, opacity) {
  this.h = +h4;
  this.s = +s4;
  this.l = +l4;
  this.opacity = +opacity;
}
define(Cubehelix, cubehelix, extend(Color, {
  brighter(k4) {
    k4 = k4 == null ? brighter : Math.pow(brighter, k4);
    return new Cubehelix(this.h, this.s, this.l * k4, this.opacity);
  },
  darker(k4) {
    k4 = k4 == null ? darker : Math.pow(darker, k4);
    return new Cubehelix(this.h, this.s, this.l * k4, this.opacity);
  },
  rgb() {
    var h4 = isNaN(this.h) ? 0 : (this.h + 120) * radians, l4 = +this.l, a5 = isNaN(this.s) ? 0 : this.s * l4 * (1 - l4), cosh2 = Math.cos(h4), sinh2 = Math.sin(h4);
    return new Rgb(
      255 * (l4 + a5 * (A3 * cosh2 + B4 * sinh2)),
      255 * (l4 + a5 * (C4 * cosh2 + D4 * sinh2)),
      255 * (l4 + a5 * (E3 * cosh2)),
      this.opacity
    );
  }
}));

// node_modules/d3-interpolate/dist/d3-interpolate.mjs
function basis(t12, v0, v1, v22, v32) {
  var t23 = t12 * t12, t32 = t23 * t12;
  return ((1 - 3 * t12 + 3 * t23 - t32) * v0 + (4 - 6 * t23 + 3 * t32) * v1 + (1 + 3 * t12 + 3 * t23 - 3 * t32) * v22 + t32 * v32) / 6;
}
function basis$1(values) {
  var n2 = values.length - 1;
  return function(t4) {
    var i4 = t4 <= 0 ? t4 = 0 : t4 >= 1 ? (t4 = 1, n2 - 1) : Math.floor(t4 * n2), v1 = values[i4], v22 = values[i4 + 1], v0 = i4 > 0 ? values[i4 - 1] : 2 * v1 - v22, v32 = i4 < n2 - 1 ? values[i4 + 2] : 2 * v22 - v1;
    return basis((t4 - i4 / n2) * n2, v0, v1, v22, v32);
  };
}
function basisClosed(values) {
  var n2 = values.length;
  return function(t4) {
    var i4 = Math.floor(((t4 %= 1) < 0 ? ++t4 : t4) * n2), v0 = values[(i4 + n2 - 1) % n2], v1 = values[i4 % n2], v22 = values[(i4 + 1) % n2], v32 = values[(i4 + 2) % n2];
    return basis((t4 - i4 / n2) * n2, v0, v1, v22, v32);
  };
}
var constant = (x4) => () => x4;
function linear(a5, d4) {
  return function(t4) {
    return a5 + t4 * d4;
  };
}
function exponential(a5, b2, y4) {
  return a5 = Math.pow(a5, y4), b2 = Math.pow(b2, y4) - a5, y4 = 1 / y4, function(t4) {
    return Math.pow(a5 + t4 * b2, y4);
  };
}
function hue$1(a5, b2) {
  var d4 = b2 - a5;
  return d4 ? linear(a5, d4 > 180 || d4 < -180 ? d4 - 360 * Math.round(d4 / 360) : d4) : constant(isNaN(a5) ? b2 : a5);
}
function gamma(y4) {
  return (y4 = +y4) === 1 ? nogamma : function(a5, b2) {
    return b2 - a5 ? exponential(a5, b2, y4) : constant(isNaN(a5) ? b2 : a5);
  };
}
function nogamma(a5, b2) {
  var d4 = b2 - a5;
  return d4 ? linear(a5, d4) : constant(isNaN(a5) ? b2 : a5);
}
var rgb2 = (function rgbGamma(y4) {
  var color2 = gamma(y4);
  function rgb3(start, end) {
    var r3 = color2((start = rgb(start)).r, (end = rgb(end)).r), g4 = color2(start.g, end.g), b2 = color2(start.b, end.b), opacity = nogamma(start.opacity, end.opacity);
    return function(t4) {
      start.r = r3(t4);
      start.g = g4(t4);
      start.b = b2(t4);
      start.opacity = opacity(t4);
      return start + "";
    };
  }
  rgb3.gamma = rgbGamma;
  return rgb3;
})(1);
function rgbSpline(spline) {
  return function(colors) {
    var n2 = colors.length, r3 = new Array(n2), g4 = new Array(n2), b2 = new Array(n2), i4, color2;
    for (i4 = 0; i4 < n2; ++i4) {
      color2 = rgb(colors[i4]);
      r3[i4] = color2.r || 0;
      g4[i4] = color2.g || 0;
      b2[i4] = color2.b || 0;
    }
    r3 = spline(r3);
    g4 = spline(g4);
    b2 = spline(b2);
    color2.opacity = 1;
    return function(t4) {
      color2.r = r3(t4);
      color2.g = g4(t4);
      color2.b = b2(t4);
      return color2 + "";
    };
  };
}
var rgbBasis = rgbSpline(basis$1);
var rgbBasisClosed = rgbSpline(basisClosed);
function numberArray(a5, b2) {
  if (!b2) b2 = [];
  var n2 = a5 ? Math.min(b2.length, a5.length) : 0, c4 = b2.slice(), i4;
  return function(t4) {
    for (i4 = 0; i4 < n2; ++i4) c4[i4] = a5[i4] * (1 - t4) + b2[i4] * t4;
    return c4;
  };
}
function isNumberArray(x4) {
  return ArrayBuffer.isView(x4) && !(x4 instanceof DataView);
}
function genericArray(a5, b2) {
  var nb = b2 ? b2.length : 0, na = a5 ? Math.min(nb, a5.length) : 0, x4 = new Array(na), c4 = new Array(nb), i4;
  for (i4 = 0; i4 < na; ++i4) x4[i4] = value(a5[i4], b2[i4]);
  for (; i4 < nb; ++i4) c4[i4] = b2[i4];
  return function(t4) {
    for (i4 = 0; i4 < na; ++i4) c4[i4] = x4[i4](t4);
    return c4;
  };
}
function date(a5, b2) {
  var d4 = /* @__PURE__ */ new Date();
  return a5 = +a5, b2 = +b2, function(t4) {
    return d4.setTime(a5 * (1 - t4) + b2 * t4), d4;
  };
}
function number2(a5, b2) {
  return a5 = +a5, b2 = +b2, function(t4) {
    return a5 * (1 - t4) + b2 * t4;
  };
}
function object(a5, b2) {
  var i4 = {}, c4 = {}, k4;
  if (a5 === null || typeof a5 !== "object") a5 = {};
  if (b2 === null || typeof b2 !== "object") b2 = {};
  for (k4 in b2) {
    if (k4 in a5) {
      i4[k4] = value(a5[k4], b2[k4]);
    } else {
      c4[k4] = b2[k4];
    }
  }
  return function(t4) {
    for (k4 in i4) c4[k4] = i4[k4](t4);
    return c4;
  };
}
var reA = /[-+]?(?:\d+\.?\d*|\.?\d+)(?:[eE][-+]?\d+)?/g;
var reB = new RegExp(reA.source, "g");
function zero2(b2) {
  return function() {
    return b2;
  };
}
function one(b2) {
  return function(t4) {
    return b2(t4) + "";
  };
}
function string(a5, b2) {
  var bi = reA.lastIndex = reB.lastIndex = 0, am, bm, bs, i4 = -1, s4 = [], q2 = [];
  a5 = a5 + "", b2 = b2 + "";
  while ((am = reA.exec(a5)) && (bm = reB.exec(b2))) {
    if ((bs = bm.index) > bi) {
      bs = b2.slice(bi, bs);
      if (s4[i4]) s4[i4] += bs;
      else s4[++i4] = bs;
    }
    if ((am = am[0]) === (bm = bm[0])) {
      if (s4[i4]) s4[i4] += bm;
      else s4[++i4] = bm;
    } else {
      s4[++i4] = null;
      q2.push({ i: i4, x: number2(am, bm) });
    }
    bi = reB.lastIndex;
  }
  if (bi < b2.length) {
    bs = b2.slice(bi);
    if (s4[i4]) s4[i4] += bs;
    else s4[++i4] = bs;
  }
  return s4.length < 2 ? q2[0] ? one(q2[0].x) : zero2(b2) : (b2 = q2.length, function(t4) {
    for (var i5 = 0, o5; i5 < b2; ++i5) s4[(o5 = q2[i5]).i] = o5.x(t4);
    return s4.join("");
  });
}
function value(a5, b2) {
  var t4 = typeof b2, c4;
  return b2 == null || t4 === "boolean" ? constant(b2) : (t4 === "number" ? number2 : t4 === "string" ? (c4 = color(b2)) ? (b2 = c4, rgb2) : string : b2 instanceof color ? rgb2 : b2 instanceof Date ? date : isNumberArray(b2) ? numberArray : Array.isArray(b2) ? genericArray : typeof b2.valueOf !== "function" && typeof b2.toString !== "function" || isNaN(b2) ? object : number2)(a5, b2);
}
function round(a5, b2) {
  return a5 = +a5, b2 = +b2, function(t4) {
    return Math.round(a5 * (1 - t4) + b2 * t4);
  };
}
var degrees2 = 180 / Math.PI;
var identity = {
  translateX: 0,
  translateY: 0,
  rotate: 0,
  skewX: 0,
  scaleX: 1,
  scaleY: 1
};
function decompose(a5, b2, c4, d4, e3, f5) {
  var scaleX, scaleY, skewX;
  if (scaleX = Math.sqrt(a5 * a5 + b2 * b2)) a5 /= scaleX, b2 /= scaleX;
  if (skewX = a5 * c4 + b2 * d4) c4 -= a5 * skewX, d4 -= b2 * skewX;
  if (scaleY = Math.sqrt(c4 * c4 + d4 * d4)) c4 /= scaleY, d4 /= scaleY, skewX /= scaleY;
  if (a5 * d4 < b2 * c4) a5 = -a5, b2 = -b2, skewX = -skewX, scaleX = -scaleX;
  return {
    translateX: e3,
    translateY: f5,
    rotate: Math.atan2(b2, a5) * degrees2,
    skewX: Math.atan(skewX) * degrees2,
    scaleX,
    scaleY
  };
}
var svgNode;
function parseCss(value2) {
  const m4 = new (typeof DOMMatrix === "function" ? DOMMatrix : WebKitCSSMatrix)(value2 + "");
  return m4.isIdentity ? identity : decompose(m4.a, m4.b, m4.c, m4.d, m4.e, m4.f);
}
function parseSvg(value2) {
  if (value2 == null) return identity;
  if (!svgNode) svgNode = document.createElementNS("http://www.w3.org/2000/svg", "g");
  svgNode.setAttribute("transform", value2);
  if (!(value2 = svgNode.transform.baseVal.consolidate())) return identity;
  value2 = value2.matrix;
  return decompose(value2.a, value2.b, value2.c, value2.d, value2.e, value2.f);
}
function interpolateTransform(parse, pxComma, pxParen, degParen) {
  function pop(s4) {
    return s4.length ? s4.pop() + " " : "";
  }
  function translate(xa, ya, xb, yb, s4, q2) {
    if (xa !== xb || ya !== yb) {
      var i4 = s4.push("translate(", null, pxComma, null, pxParen);
      q2.push({ i: i4 - 4, x: number2(xa, xb) }, { i: i4 - 2, x: number2(ya, yb) });
    } else if (xb || yb) {
      s4.push("translate(" + xb + pxComma + yb + pxParen);
    }
  }
  function rotate(a5, b2, s4, q2) {
    if (a5 !== b2) {
      if (a5 - b2 > 180) b2 += 360;
      else if (b2 - a5 > 180) a5 += 360;
      q2.push({ i: s4.push(pop(s4) + "rotate(", null, degParen) - 2, x: number2(a5, b2) });
    } else if (b2) {
      s4.push(pop(s4) + "rotate(" + b2 + degParen);
    }
  }
  function skewX(a5, b2, s4, q2) {
    if (a5 !== b2) {
      q2.push({ i: s4.push(pop(s4) + "skewX(", null, degParen) - 2, x: number2(a5, b2) });
    } else if (b2) {
      s4.push(pop(s4) + "skewX(" + b2 + degParen);
    }
  }
  function scale(xa, ya, xb, yb, s4, q2) {
    if (xa !== xb || ya !== yb) {
      var i4 = s4.push(pop(s4) + "scale(", null, ",", null, ")");
      q2.push({ i: i4 - 4, x: number2(xa, xb) }, { i: i4 - 2, x: number2(ya, yb) });
    } else if (xb !== 1 || yb !== 1) {
      s4.push(pop(s4) + "scale(" + xb + "," + yb + ")");
    }
  }
  return function(a5, b2) {
    var s4 = [], q2 = [];
    a5 = parse(a5), b2 = parse(b2);
    translate(a5.translateX, a5.translateY, b2.translateX, b2.translateY, s4, q2);
    rotate(a5.rotate, b2.rotate, s4, q2);
    skewX(a5.skewX, b2.skewX, s4, q2);
    scale(a5.scaleX, a5.scaleY, b2.scaleX, b2.scaleY, s4, q2);
    a5 = b2 = null;
    return function(t4) {
      var i4 = -1, n2 = q2.length, o5;
      while (++i4 < n2) s4[(o5 = q2[i4]).i] = o5.x(t4);
      return s4.join("");
    };
  };
}
var interpolateTransformCss = interpolateTransform(parseCss, "px, ", "px)", "deg)");
var interpolateTransformSvg = interpolateTransform(parseSvg, ", ", ")", ")");
var epsilon2 = 1e-12;
function cosh(x4) {
  return ((x4 = Math.exp(x4)) + 1 / x4) / 2;
}
function sinh(x4) {
  return ((x4 = Math.exp(x4)) - 1 / x4) / 2;
}
function tanh(x4) {
  return ((x4 = Math.exp(2 * x4)) - 1) / (x4 + 1);
}
var zoom = (function zoomRho(rho, rho2, rho4) {
  function zoom2(p0, p1) {
    var ux0 = p0[0], uy0 = p0[1], w0 = p0[2], ux1 = p1[0], uy1 = p1[1], w1 = p1[2], dx = ux1 - ux0, dy = uy1 - uy0, d22 = dx * dx + dy * dy, i4, S2;
    if (d22 < epsilon2) {
      S2 = Math.log(w1 / w0) / rho;
      i4 = function(t4) {
        return [
          ux0 + t4 * dx,
          uy0 + t4 * dy,
          w0 * Math.exp(rho * t4 * S2)
        ];
      };
    } else {
      var d1 = Math.sqrt(d22), b0 = (w1 * w1 - w0 * w0 + rho4 * d22) / (2 * w0 * rho2 * d1), b1 = (w1 * w1 - w0 * w0 - rho4 * d22) / (2 * w1 * rho2 * d1), r0 = Math.log(Math.sqrt(b0 * b0 + 1) - b0), r1 = Math.log(Math.sqrt(b1 * b1 + 1) - b1);
      S2 = (r1 - r0) / rho;
      i4 = function(t4) {
        var s4 = t4 * S2, coshr0 = cosh(r0), u4 = w0 / (rho2 * d1) * (coshr0 * tanh(rho * s4 + r0) - sinh(r0));
        return [
          ux0 + u4 * dx,
          uy0 + u4 * dy,
          w0 * coshr0 / cosh(rho * s4 + r0)
        ];
      };
    }
    i4.duration = Math.abs(S2) * 1e3 * rho / Math.SQRT2;
    return i4;
  }
  zoom2.rho = function(_4) {
    var _1 = Math.max(1e-3, +_4), _22 = _1 * _1, _42 = _22 * _22;
    return zoomRho(_1, _22, _42);
  };
  return zoom2;
})(Math.SQRT2, 2, 4);
function hsl2(hue) {
  return function(start, end) {
    var h4 = hue((start = hsl(start)).h, (end = hsl(end)).h), s4 = nogamma(start.s, end.s), l4 = nogamma(start.l, end.l), opacity = nogamma(start.opacity, end.opacity);
    return function(t4) {
      start.h = h4(t4);
      start.s = s4(t4);
      start.l = l4(t4);
      start.opacity = opacity(t4);
      return start + "";
    };
  };
}
var hsl_default = hsl2(hue$1);
var hslLong = hsl2(nogamma);
function hcl2(hue) {
  return function(start, end) {
    var h4 = hue((start = hcl(start)).h, (end = hcl(end)).h), c4 = nogamma(start.c, end.c), l4 = nogamma(start.l, end.l), opacity = nogamma(start.opacity, end.opacity);
    return function(t4) {
      start.h = h4(t4);
      start.c = c4(t4);
      start.l = l4(t4);
      start.opacity = opacity(t4);
      return start + "";
    };
  };
}
var hcl_default = hcl2(hue$1);
var hclLong = hcl2(nogamma);
function cubehelix2(hue) {
  return (function cubehelixGamma(y4) {
    y4 = +y4;
    function cubehelix3(start, end) {
      var h4 = hue((start = cubehelix(start)).h, (end = cubehelix(end)).h), s4 = nogamma(start.s, end.s), l4 = nogamma(start.l, end.l), opacity = nogamma(start.opacity, end.opacity);
      return function(t4) {
        start.h = h4(t4);
        start.s = s4(t4);
        start.l = l4(Math.pow(t4, y4));
        start.opacity = opacity(t4);
        return start + "";
      };
    }
    cubehelix3.gamma = cubehelixGamma;
    return cubehelix3;
  })(1);
}
var cubehelix_default = cubehelix2(hue$1);
var cubehelixLong = cubehelix2(nogamma);

// node_modules/d3-format/dist/d3-format.mjs
function formatDecimal(x4) {
  return Math.abs(x4 = Math.round(x4)) >= 1e21 ? x4.toLocaleString("en").replace(/,/g, "") : x4.toString(10);
}
function formatDecimalParts(x4, p4) {
  if (!isFinite(x4) || x4 === 0) return null;
  var i4 = (x4 = p4 ? x4.toExponential(p4 - 1) : x4.toExponential()).indexOf("e"), coefficient = x4.slice(0, i4);
  return [
    coefficient.length > 1 ? coefficient[0] + coefficient.slice(2) : coefficient,
    +x4.slice(i4 + 1)
  ];
}
function exponent(x4) {
  return x4 = formatDecimalParts(Math.abs(x4)), x4 ? x4[1] : NaN;
}
function formatGroup(grouping, thousands) {
  return function(value2, width) {
    var i4 = value2.length, t4 = [], j3 = 0, g4 = grouping[0], length = 0;
    while (i4 > 0 && g4 > 0) {
      if (length + g4 + 1 > width) g4 = Math.max(1, width - length);
      t4.push(value2.substring(i4 -= g4, i4 + g4));
      if ((length += g4 + 1) > width) break;
      g4 = grouping[j3 = (j3 + 1) % grouping.length];
    }
    return t4.reverse().join(thousands);
  };
}
function formatNumerals(numerals) {
  return function(value2) {
    return value2.replace(/[0-9]/g, function(i4) {
      return numerals[+i4];
    });
  };
}
var re = /^(?:(.)?([<>=^]))?([+\-( ])?([$#])?(0)?(\d+)?(,)?(\.\d+)?(~)?([a-z%])?$/i;
function formatSpecifier(specifier) {
  if (!(match = re.exec(specifier))) throw new Error("invalid format: " + specifier);
  var match;
  return new FormatSpecifier({
    fill: match[1],
    align: match[2],
    sign: match[3],
    symbol: match[4],
    zero: match[5],
    width: match[6],
    comma: match[7],
    precision: match[8] && match[8].slice(1),
    trim: match[9],
    type: match[10]
  });
}
formatSpecifier.prototype = FormatSpecifier.prototype;
function FormatSpecifier(specifier) {
  this.fill = specifier.fill === void 0 ? " " : specifier.fill + "";
  this.align = specifier.align === void 0 ? ">" : specifier.align + "";
  this.sign = specifier.sign === void 0 ? "-" : specifier.sign + "";
  this.symbol = specifier.symbol === void 0 ? "" : specifier.symbol + "";
  this.zero = !!specifier.zero;
  this.width = specifier.width === void 0 ? void 0 : +specifier.width;
  this.comma = !!specifier.comma;
  this.precision = specifier.precision === void 0 ? void 0 : +specifier.precision;
  this.trim = !!specifier.trim;
  this.type = specifier.type === void 0 ? "" : specifier.type + "";
}
FormatSpecifier.prototype.toString = function() {
  return this.fill + this.align + this.sign + this.symbol + (this.zero ? "0" : "") + (this.width === void 0 ? "" : Math.max(1, this.width | 0)) + (this.comma ? "," : "") + (this.precision === void 0 ? "" : "." + Math.max(0, this.precision | 0)) + (this.trim ? "~" : "") + this.type;
};
function formatTrim(s4) {
  out: for (var n2 = s4.length, i4 = 1, i0 = -1, i1; i4 < n2; ++i4) {
    switch (s4[i4]) {
      case ".":
        i0 = i1 = i4;
        break;
      case "0":
        if (i0 === 0) i0 = i4;
        i1 = i4;
        break;
      default:
        if (!+s4[i4]) break out;
        if (i0 > 0) i0 = 0;
        break;
    }
  }
  return i0 > 0 ? s4.slice(0, i0) + s4.slice(i1 + 1) : s4;
}
var prefixExponent;
function formatPrefixAuto(x4, p4) {
  var d4 = formatDecimalParts(x4, p4);
  if (!d4) return prefixExponent = void 0, x4.toPrecision(p4);
  var coefficient = d4[0], exponent2 = d4[1], i4 = exponent2 - (prefixExponent = Math.max(-8, Math.min(8, Math.floor(exponent2 / 3))) * 3) + 1, n2 = coefficient.length;
  return i4 === n2 ? coefficient : i4 > n2 ? coefficient + new Array(i4 - n2 + 1).join("0") : i4 > 0 ? coefficient.slice(0, i4) + "." + coefficient.slice(i4) : "0." + new Array(1 - i4).join("0") + formatDecimalParts(x4, Math.max(0, p4 + i4 - 1))[0];
}
function formatRounded(x4, p4) {
  var d4 = formatDecimalParts(x4, p4);
  if (!d4) return x4 + "";
  var coefficient = d4[0], exponent2 = d4[1];
  return exponent2 < 0 ? "0." + new Array(-exponent2).join("0") + coefficient : coefficient.length > exponent2 + 1 ? coefficient.slice(0, exponent2 + 1) + "." + coefficient.slice(exponent2 + 1) : coefficient + new Array(exponent2 - coefficient.length + 2).join("0");
}
var formatTypes = {
  "%": (x4, p4) => (x4 * 100).toFixed(p4),
  "b": (x4) => Math.round(x4).toString(2),
  "c": (x4) => x4 + "",
  "d": formatDecimal,
  "e": (x4, p4) => x4.toExponential(p4),
  "f": (x4, p4) => x4.toFixed(p4),
  "g": (x4, p4) => x4.toPrecision(p4),
  "o": (x4) => Math.round(x4).toString(8),
  "p": (x4, p4) => formatRounded(x4 * 100, p4),
  "r": formatRounded,
  "s": formatPrefixAuto,
  "X": (x4) => Math.round(x4).toString(16).toUpperCase(),
  "x": (x4) => Math.round(x4).toString(16)
};
function identity2(x4) {
  return x4;
}
var map = Array.prototype.map;
var prefixes = ["y", "z", "a", "f", "p", "n", "\xB5", "m", "", "k", "M", "G", "T", "P", "E", "Z", "Y"];
function formatLocale(locale2) {
  var group = locale2.grouping === void 0 || locale2.thousands === void 0 ? identity2 : formatGroup(map.call(locale2.grouping, Number), locale2.thousands + ""), currencyPrefix = locale2.currency === void 0 ? "" : locale2.currency[0] + "", currencySuffix = locale2.currency === void 0 ? "" : locale2.currency[1] + "", decimal = locale2.decimal === void 0 ? "." : locale2.decimal + "", numerals = locale2.numerals === void 0 ? identity2 : formatNumerals(map.call(locale2.numerals, String)), percent = locale2.percent === void 0 ? "%" : locale2.percent + "", minus = locale2.minus === void 0 ? "\u2212" : locale2.minus + "", nan = locale2.nan === void 0 ? "NaN" : locale2.nan + "";
  function newFormat(specifier, options) {
    specifier = formatSpecifier(specifier);
    var fill = specifier.fill, align = specifier.align, sign = specifier.sign, symbol = specifier.symbol, zero3 = specifier.zero, width = specifier.width, comma = specifier.comma, precision = specifier.precision, trim = specifier.trim, type = specifier.type;
    if (type === "n") comma = true, type = "g";
    else if (!formatTypes[type]) precision === void 0 && (precision = 12), trim = true, type = "g";
    if (zero3 || fill === "0" && align === "=") zero3 = true, fill = "0", align = "=";
    var prefix = (options && options.prefix !== void 0 ? options.prefix : "") + (symbol === "$" ? currencyPrefix : symbol === "#" && /[boxX]/.test(type) ? "0" + type.toLowerCase() : ""), suffix = (symbol === "$" ? currencySuffix : /[%p]/.test(type) ? percent : "") + (options && options.suffix !== void 0 ? options.suffix : "");
    var formatType = formatTypes[type], maybeSuffix = /[defgprs%]/.test(type);
    precision = precision === void 0 ? 6 : /[gprs]/.test(type) ? Math.max(1, Math.min(21, precision)) : Math.max(0, Math.min(20, precision));
    function format2(value2) {
      var valuePrefix = prefix, valueSuffix = suffix, i4, n2, c4;
      if (type === "c") {
        valueSuffix = formatType(value2) + valueSuffix;
        value2 = "";
      } else {
        value2 = +value2;
        var valueNegative = value2 < 0 || 1 / value2 < 0;
        value2 = isNaN(value2) ? nan : formatType(Math.abs(value2), precision);
        if (trim) value2 = formatTrim(value2);
        if (valueNegative && +value2 === 0 && sign !== "+") valueNegative = false;
        valuePrefix = (valueNegative ? sign === "(" ? sign : minus : sign === "-" || sign === "(" ? "" : sign) + valuePrefix;
        valueSuffix = (type === "s" && !isNaN(value2) && prefixExponent !== void 0 ? prefixes[8 + prefixExponent / 3] : "") + valueSuffix + (valueNegative && sign === "(" ? ")" : "");
        if (maybeSuffix) {
          i4 = -1, n2 = value2.length;
          while (++i4 < n2) {
            if (c4 = value2.charCodeAt(i4), 48 > c4 || c4 > 57) {
              valueSuffix = (c4 === 46 ? decimal + value2.slice(i4 + 1) : value2.slice(i4)) + valueSuffix;
              value2 = value2.slice(0, i4);
              break;
            }
          }
        }
      }
      if (comma && !zero3) value2 = group(value2, Infinity);
      var length = valuePrefix.length + value2.length + valueSuffix.length, padding = length < width ? new Array(width - length + 1).join(fill) : "";
      if (comma && zero3) value2 = group(padding + value2, padding.length ? width - valueSuffix.length : Infinity), padding = "";
      switch (align) {
        case "<":
          value2 = valuePrefix + value2 + valueSuffix + padding;
          break;
        case "=":
          value2 = valuePrefix + padding + value2 + valueSuffix;
          break;
        case "^":
          value2 = padding.slice(0, length = padding.length >> 1) + valuePrefix + value2 + valueSuffix + padding.slice(length);
          break;
        default:
          value2 = padding + valuePrefix + value2 + valueSuffix;
          break;
      }
      return numerals(value2);
    }
    format2.toString = function() {
      return specifier + "";
    };
    return format2;
  }
  function formatPrefix2(specifier, value2) {
    var e3 = Math.max(-8, Math.min(8, Math.floor(exponent(value2) / 3))) * 3, k4 = Math.pow(10, -e3), f5 = newFormat((specifier = formatSpecifier(specifier), specifier.type = "f", specifier), { suffix: prefixes[8 + e3 / 3] });
    return function(value3) {
      return f5(k4 * value3);
    };
  }
  return {
    format: newFormat,
    formatPrefix: formatPrefix2
  };
}
var locale;
var format;
var formatPrefix;
defaultLocale({
  thousands: ",",
  grouping: [3],
  currency: ["$", ""]
});
function defaultLocale(definition) {
  locale = formatLocale(definition);
  format = locale.format;
  formatPrefix = locale.formatPrefix;
  return locale;
}
function precisionFixed(step) {
  return Math.max(0, -exponent(Math.abs(step)));
}
function precisionPrefix(step, value2) {
  return Math.max(0, Math.max(-8, Math.min(8, Math.floor(exponent(value2) / 3))) * 3 - exponent(Math.abs(step)));
}
function precisionRound(step, max) {
  step = Math.abs(step), max = Math.abs(max) - step;
  return Math.max(0, exponent(max) - exponent(step)) + 1;
}

// node_modules/d3-scale/dist/d3-scale.mjs
function initRange(domain, range2) {
  switch (arguments.length) {
    case 0:
      break;
    case 1:
      this.range(domain);
      break;
    default:
      this.range(range2).domain(domain);
      break;
  }
  return this;
}
function constants(x4) {
  return function() {
    return x4;
  };
}
function number$1(x4) {
  return +x4;
}
var unit = [0, 1];
function identity$1(x4) {
  return x4;
}
function normalize(a5, b2) {
  return (b2 -= a5 = +a5) ? function(x4) {
    return (x4 - a5) / b2;
  } : constants(isNaN(b2) ? NaN : 0.5);
}
function clamper(a5, b2) {
  var t4;
  if (a5 > b2) t4 = a5, a5 = b2, b2 = t4;
  return function(x4) {
    return Math.max(a5, Math.min(b2, x4));
  };
}
function bimap(domain, range2, interpolate) {
  var d0 = domain[0], d1 = domain[1], r0 = range2[0], r1 = range2[1];
  if (d1 < d0) d0 = normalize(d1, d0), r0 = interpolate(r1, r0);
  else d0 = normalize(d0, d1), r0 = interpolate(r0, r1);
  return function(x4) {
    return r0(d0(x4));
  };
}
function polymap(domain, range2, interpolate) {
  var j3 = Math.min(domain.length, range2.length) - 1, d4 = new Array(j3), r3 = new Array(j3), i4 = -1;
  if (domain[j3] < domain[0]) {
    domain = domain.slice().reverse();
    range2 = range2.slice().reverse();
  }
  while (++i4 < j3) {
    d4[i4] = normalize(domain[i4], domain[i4 + 1]);
    r3[i4] = interpolate(range2[i4], range2[i4 + 1]);
  }
  return function(x4) {
    var i5 = bisectRight(domain, x4, 1, j3) - 1;
    return r3[i5](d4[i5](x4));
  };
}
function copy$1(source, target) {
  return target.domain(source.domain()).range(source.range()).interpolate(source.interpolate()).clamp(source.clamp()).unknown(source.unknown());
}
function transformer$2() {
  var domain = unit, range2 = unit, interpolate$1 = value, transform, untransform, unknown, clamp = identity$1, piecewise2, output, input;
  function rescale() {
    var n2 = Math.min(domain.length, range2.length);
    if (clamp !== identity$1) clamp = clamper(domain[0], domain[n2 - 1]);
    piecewise2 = n2 > 2 ? polymap : bimap;
    output = input = null;
    return scale;
  }
  function scale(x4) {
    return x4 == null || isNaN(x4 = +x4) ? unknown : (output || (output = piecewise2(domain.map(transform), range2, interpolate$1)))(transform(clamp(x4)));
  }
  scale.invert = function(y4) {
    return clamp(untransform((input || (input = piecewise2(range2, domain.map(transform), number2)))(y4)));
  };
  scale.domain = function(_4) {
    return arguments.length ? (domain = Array.from(_4, number$1), rescale()) : domain.slice();
  };
  scale.range = function(_4) {
    return arguments.length ? (range2 = Array.from(_4), rescale()) : range2.slice();
  };
  scale.rangeRound = function(_4) {
    return range2 = Array.from(_4), interpolate$1 = round, rescale();
  };
  scale.clamp = function(_4) {
    return arguments.length ? (clamp = _4 ? true : identity$1, rescale()) : clamp !== identity$1;
  };
  scale.interpolate = function(_4) {
    return arguments.length ? (interpolate$1 = _4, rescale()) : interpolate$1;
  };
  scale.unknown = function(_4) {
    return arguments.length ? (unknown = _4, scale) : unknown;
  };
  return function(t4, u4) {
    transform = t4, untransform = u4;
    return rescale();
  };
}
function continuous() {
  return transformer$2()(identity$1, identity$1);
}
function tickFormat(start, stop, count, specifier) {
  var step = tickStep(start, stop, count), precision;
  specifier = formatSpecifier(specifier == null ? ",f" : specifier);
  switch (specifier.type) {
    case "s": {
      var value2 = Math.max(Math.abs(start), Math.abs(stop));
      if (specifier.precision == null && !isNaN(precision = precisionPrefix(step, value2))) specifier.precision = precision;
      return formatPrefix(specifier, value2);
    }
    case "":
    case "e":
    case "g":
    case "p":
    case "r": {
      if (specifier.precision == null && !isNaN(precision = precisionRound(step, Math.max(Math.abs(start), Math.abs(stop))))) specifier.precision = precision - (specifier.type === "e");
      break;
    }
    case "f":
    case "%": {
      if (specifier.precision == null && !isNaN(precision = precisionFixed(step))) specifier.precision = precision - (specifier.type === "%") * 2;
      break;
    }
  }
  return format(specifier);
}
function linearish(scale) {
  var domain = scale.domain;
  scale.ticks = function(count) {
    var d4 = domain();
    return ticks(d4[0], d4[d4.length - 1], count == null ? 10 : count);
  };
  scale.tickFormat = function(count, specifier) {
    var d4 = domain();
    return tickFormat(d4[0], d4[d4.length - 1], count == null ? 10 : count, specifier);
  };
  scale.nice = function(count) {
    if (count == null) count = 10;
    var d4 = domain();
    var i0 = 0;
    var i1 = d4.length - 1;
    var start = d4[i0];
    var stop = d4[i1];
    var prestep;
    var step;
    var maxIter = 10;
    if (stop < start) {
      step = start, start = stop, stop = step;
      step = i0, i0 = i1, i1 = step;
    }
    while (maxIter-- > 0) {
      step = tickIncrement(start, stop, count);
      if (step === prestep) {
        d4[i0] = start;
        d4[i1] = stop;
        return domain(d4);
      } else if (step > 0) {
        start = Math.floor(start / step) * step;
        stop = Math.ceil(stop / step) * step;
      } else if (step < 0) {
        start = Math.ceil(start * step) / step;
        stop = Math.floor(stop * step) / step;
      } else {
        break;
      }
      prestep = step;
    }
    return scale;
  };
  return scale;
}
function linear2() {
  var scale = continuous();
  scale.copy = function() {
    return copy$1(scale, linear2());
  };
  initRange.apply(scale, arguments);
  return linearish(scale);
}
function nice(domain, interval) {
  domain = domain.slice();
  var i0 = 0, i1 = domain.length - 1, x0 = domain[i0], x1 = domain[i1], t4;
  if (x1 < x0) {
    t4 = i0, i0 = i1, i1 = t4;
    t4 = x0, x0 = x1, x1 = t4;
  }
  domain[i0] = interval.floor(x0);
  domain[i1] = interval.ceil(x1);
  return domain;
}
function transformLog(x4) {
  return Math.log(x4);
}
function transformExp(x4) {
  return Math.exp(x4);
}
function transformLogn(x4) {
  return -Math.log(-x4);
}
function transformExpn(x4) {
  return -Math.exp(-x4);
}
function pow10(x4) {
  return isFinite(x4) ? +("1e" + x4) : x4 < 0 ? 0 : x4;
}
function powp(base) {
  return base === 10 ? pow10 : base === Math.E ? Math.exp : (x4) => Math.pow(base, x4);
}
function logp(base) {
  return base === Math.E ? Math.log : base === 10 && Math.log10 || base === 2 && Math.log2 || (base = Math.log(base), (x4) => Math.log(x4) / base);
}
function reflect(f5) {
  return (x4, k4) => -f5(-x4, k4);
}
function loggish(transform) {
  const scale = transform(transformLog, transformExp);
  const domain = scale.domain;
  let base = 10;
  let logs;
  let pows;
  function rescale() {
    logs = logp(base), pows = powp(base);
    if (domain()[0] < 0) {
      logs = reflect(logs), pows = reflect(pows);
      transform(transformLogn, transformExpn);
    } else {
      transform(transformLog, transformExp);
    }
    return scale;
  }
  scale.base = function(_4) {
    return arguments.length ? (base = +_4, rescale()) : base;
  };
  scale.domain = function(_4) {
    return arguments.length ? (domain(_4), rescale()) : domain();
  };
  scale.ticks = (count) => {
    const d4 = domain();
    let u4 = d4[0];
    let v4 = d4[d4.length - 1];
    const r3 = v4 < u4;
    if (r3) [u4, v4] = [v4, u4];
    let i4 = logs(u4);
    let j3 = logs(v4);
    let k4;
    let t4;
    const n2 = count == null ? 10 : +count;
    let z4 = [];
    if (!(base % 1) && j3 - i4 < n2) {
      i4 = Math.floor(i4), j3 = Math.ceil(j3);
      if (u4 > 0) for (; i4 <= j3; ++i4) {
        for (k4 = 1; k4 < base; ++k4) {
          t4 = i4 < 0 ? k4 / pows(-i4) : k4 * pows(i4);
          if (t4 < u4) continue;
          if (t4 > v4) break;
          z4.push(t4);
        }
      }
      else for (; i4 <= j3; ++i4) {
        for (k4 = base - 1; k4 >= 1; --k4) {
          t4 = i4 > 0 ? k4 / pows(-i4) : k4 * pows(i4);
          if (t4 < u4) continue;
          if (t4 > v4) break;
          z4.push(t4);
        }
      }
      if (z4.length * 2 < n2) z4 = ticks(u4, v4, n2);
    } else {
      z4 = ticks(i4, j3, Math.min(j3 - i4, n2)).map(pows);
    }
    return r3 ? z4.reverse() : z4;
  };
  scale.tickFormat = (count, specifier) => {
    if (count == null) count = 10;
    if (specifier == null) specifier = base === 10 ? "s" : ",";
    if (typeof specifier !== "function") {
      if (!(base % 1) && (specifier = formatSpecifier(specifier)).precision == null) specifier.trim = true;
      specifier = format(specifier);
    }
    if (count === Infinity) return specifier;
    const k4 = Math.max(1, base * count / scale.ticks().length);
    return (d4) => {
      let i4 = d4 / pows(Math.round(logs(d4)));
      if (i4 * base < base - 0.5) i4 *= base;
      return i4 <= k4 ? specifier(d4) : "";
    };
  };
  scale.nice = () => {
    return domain(nice(domain(), {
      floor: (x4) => pows(Math.floor(logs(x4))),
      ceil: (x4) => pows(Math.ceil(logs(x4)))
    }));
  };
  return scale;
}
function log() {
  const scale = loggish(transformer$2()).domain([1, 10]);
  scale.copy = () => copy$1(scale, log()).base(scale.base());
  initRange.apply(scale, arguments);
  return scale;
}

// src/report/page/time-charts.tsx
var WIDTH = 380;
var LEFT = 66;
var RIGHT = WIDTH - 28;
function timeScale(values, range2) {
  const low = values.reduce((a5, b2) => Math.min(a5, b2), Number.POSITIVE_INFINITY);
  const high = values.reduce((a5, b2) => Math.max(a5, b2), 0);
  const margin = Math.max(0.1 * (high - low), 0.05 * high - (high - low) / 2);
  return linear2([Math.max(0, low - margin), high + margin], range2);
}
var times = (values) => values.map((ns) => formatValue(ns, "ns")).join(", ");
function RunsChart({ before, after }) {
  const x4 = timeScale([...before, ...after], [LEFT, RIGHT]);
  const sides = [
    { label: "Baseline", name: "before", values: before, y: 14 },
    { label: "Candidate", name: "after", values: after, y: 38 }
  ];
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("svg", { class: "chart small", viewBox: `0 0 ${WIDTH} 72`, role: "img", "aria-label": "Time per call in each run", children: [
      x4.ticks(3).map((tick) => /* @__PURE__ */ a4("g", { transform: `translate(${x4(tick)})`, children: [
        /* @__PURE__ */ a4("line", { class: "grid", y1: 2, y2: 52 }),
        /* @__PURE__ */ a4("text", { y: 66, "text-anchor": "middle", children: formatValue(tick, "ns") })
      ] })),
      sides.map(({ label, name, values, y: y4 }) => /* @__PURE__ */ a4("g", { transform: `translate(0 ${y4})`, children: [
        /* @__PURE__ */ a4("text", { dy: 4, children: label }),
        values.map((ns) => /* @__PURE__ */ a4("circle", { class: `dot ${name}`, cx: x4(ns), r: 4.5 }))
      ] }))
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: [
      "Baseline: ",
      times(before),
      ".",
      /* @__PURE__ */ a4("br", {}),
      "Candidate: ",
      times(after),
      "."
    ] })
  ] });
}
function HistoryChart({ history, now }) {
  const { commits } = useScope().section;
  const { ns, steps, outliers } = history;
  const series = now === void 0 ? ns : [...ns, now];
  const x4 = linear2([0, Math.max(1, series.length - 1)], [LEFT, RIGHT]);
  const y4 = timeScale(series, [104, 6]);
  const commitAt = (place) => shortCommit(commits[history.commits[place] ?? -1] || `profile ${place + 1}`);
  const line = ns.flatMap((value2, place) => outliers.includes(place) ? [] : `${x4(place)},${y4(value2)}`);
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("h3", { children: "History" }),
    /* @__PURE__ */ a4("svg", { class: "chart small history", viewBox: `0 0 ${WIDTH} 124`, role: "img", "aria-label": "Time per call, oldest first", children: [
      y4.ticks(3).map((tick) => /* @__PURE__ */ a4("g", { transform: `translate(0 ${y4(tick)})`, children: [
        /* @__PURE__ */ a4("line", { class: "grid", x1: LEFT - 6, x2: RIGHT + 6 }),
        /* @__PURE__ */ a4("text", { x: LEFT - 10, dy: 4, "text-anchor": "end", children: formatValue(tick, "ns") })
      ] })),
      steps.map((place) => /* @__PURE__ */ a4("line", { class: "step", transform: `translate(${x4(place - 0.5)})`, y1: 2, y2: 106 })),
      /* @__PURE__ */ a4("polyline", { points: line.join(" ") }),
      ns.map((value2, place) => /* @__PURE__ */ a4("g", { transform: `translate(${x4(place)} ${y4(value2)})`, children: [
        /* @__PURE__ */ a4("title", { children: `${commitAt(place)}: ${formatValue(value2, "ns")}` }),
        outliers.includes(place) ? /* @__PURE__ */ a4("path", { class: "cross", d: "M-3-3 3 3M-3 3 3-3" }) : /* @__PURE__ */ a4("circle", { class: "dot before", r: 3 })
      ] })),
      now !== void 0 && /* @__PURE__ */ a4("circle", { class: "dot after", cx: x4(ns.length), cy: y4(now), r: 4.5 }),
      /* @__PURE__ */ a4("text", { x: LEFT, y: 120, children: commitAt(0) }),
      /* @__PURE__ */ a4("text", { x: RIGHT + 6, y: 120, "text-anchor": "end", children: now === void 0 ? commitAt(ns.length - 1) : "candidate" })
    ] }),
    /* @__PURE__ */ a4("p", { class: "note", children: [
      steps.length > 0 ? `Dashed: a new level from ${steps.map(commitAt).join(", ")}.` : "No step in this history.",
      outliers.length > 0 && " Crosses: disturbed jobs, which were left out."
    ] })
  ] });
}

// src/report/page/words.tsx
var OPEN_ROWS = 12;
var LEVEL_NAMES = { fail: "Fails", unsure: "Unsure", warn: "Warning", info: "Note" };
function KernelName({ name, place }) {
  return /* @__PURE__ */ a4("a", { ...kernelLink(useScope(), place), children: /* @__PURE__ */ a4("code", { children: name }) });
}
function Words({ phrase }) {
  const spans = phrase.map((span) => {
    if (typeof span === "string") return span;
    if ("strong" in span) return /* @__PURE__ */ a4("strong", { children: span.strong });
    return span.kernel === void 0 ? /* @__PURE__ */ a4("code", { children: span.code }) : /* @__PURE__ */ a4(KernelName, { name: span.code, place: span.kernel });
  });
  return /* @__PURE__ */ a4($, { children: spans });
}
function Abridged({ items, draw }) {
  if (items.length === 0) return null;
  return /* @__PURE__ */ a4($, { children: [
    draw(items.slice(0, OPEN_ROWS)),
    items.length > OPEN_ROWS && /* @__PURE__ */ a4("details", { children: [
      /* @__PURE__ */ a4("summary", { children: [
        formatInteger(items.length - OPEN_ROWS),
        " more"
      ] }),
      draw(items.slice(OPEN_ROWS))
    ] })
  ] });
}
function WordTable({ table: { columns, rows }, class: name }) {
  const alignment = (place) => columns[place]?.numeric ? "number" : void 0;
  const draw = (shown) => /* @__PURE__ */ a4("div", { class: "scroll", children: /* @__PURE__ */ a4("table", { class: name, children: [
    /* @__PURE__ */ a4("thead", { children: /* @__PURE__ */ a4("tr", { children: columns.map(({ title }, place) => /* @__PURE__ */ a4("th", { class: alignment(place), children: title })) }) }),
    /* @__PURE__ */ a4("tbody", { children: shown.map((row) => /* @__PURE__ */ a4("tr", { children: row.map((cell, place) => /* @__PURE__ */ a4("td", { class: alignment(place), "data-label": columns[place]?.title, children: /* @__PURE__ */ a4(Words, { phrase: cell }) })) })) })
  ] }) });
  return /* @__PURE__ */ a4(Abridged, { items: rows, draw });
}
function Remarks({ remarks = [] }) {
  const draw = (shown) => /* @__PURE__ */ a4("ul", { class: "remarks", children: shown.map(({ level, phrase }) => /* @__PURE__ */ a4("li", { children: [
    /* @__PURE__ */ a4("b", { class: `level ${level}`, children: LEVEL_NAMES[level] }),
    " ",
    /* @__PURE__ */ a4(Words, { phrase })
  ] })) });
  return /* @__PURE__ */ a4(Abridged, { items: remarks, draw });
}

// src/report/page/kernel-detail.tsx
function KernelDetail({ kernel }) {
  const { name, formerName, before, after, time, history } = kernel;
  const limits = [...new Set([before?.occupancyLimit, after?.occupancyLimit].filter(Boolean))];
  return /* @__PURE__ */ a4("div", { class: "kernel", children: [
    /* @__PURE__ */ a4("pre", { class: "full-name", children: name }),
    formerName && /* @__PURE__ */ a4("pre", { class: "full-name", children: `In the baseline: ${formerName}` }),
    /* @__PURE__ */ a4(Remarks, { remarks: kernel.remarks }),
    /* @__PURE__ */ a4("div", { class: "panels", children: [
      /* @__PURE__ */ a4("div", { children: [
        time && /* @__PURE__ */ a4($, { children: [
          /* @__PURE__ */ a4("h3", { children: "Time per call in each run" }),
          /* @__PURE__ */ a4(RunsChart, { before: time.beforeRuns, after: time.afterRuns }),
          /* @__PURE__ */ a4("p", { class: "note", children: [
            /* @__PURE__ */ a4(Words, { phrase: changePhrase(time) }),
            " after warm-up. A slowdown from ",
            formatFraction(time.detectable),
            " ",
            "would show."
          ] })
        ] }),
        history && /* @__PURE__ */ a4(HistoryChart, { history, now: time?.after }),
        /* @__PURE__ */ a4(CeilingBars, { kernel }),
        limits.length > 0 && /* @__PURE__ */ a4("p", { class: "note", children: [
          "Occupancy ",
          limits.length > 1 ? "was" : "is",
          " limited by ",
          limits.join(", and now is by "),
          "."
        ] }),
        usageTables(after, before).map((table2) => /* @__PURE__ */ a4(WordTable, { table: table2 }))
      ] }),
      /* @__PURE__ */ a4(FigureTables, { kernel })
    ] })
  ] });
}

// src/report/page/kernel-rows.tsx
function Head({
  columns,
  sort,
  onSort
}) {
  const heading = (column) => {
    const current = sort?.column === column;
    const descending2 = current ? !sort.descending : column !== NAME_COLUMN;
    return /* @__PURE__ */ a4("th", { class: column.class, "aria-sort": current ? sort.descending ? "descending" : "ascending" : void 0, children: onSort ? /* @__PURE__ */ a4("button", { type: "button", onClick: () => onSort({ column, descending: descending2 }), children: column.title }) : column.title });
  };
  return /* @__PURE__ */ a4("thead", { children: /* @__PURE__ */ a4("tr", { children: [NAME_COLUMN, ...columns].map(heading) }) });
}
function Row(props) {
  const { kernel, columns, open, onToggle } = props;
  const { live, anchor } = useScope();
  const id = anchor(kernel.place);
  return /* @__PURE__ */ a4("tbody", { id, class: open ? "open" : void 0, children: [
    /* @__PURE__ */ a4("tr", { children: [
      /* @__PURE__ */ a4("td", { children: live ? /* @__PURE__ */ a4("button", { type: "button", class: "opener", "aria-expanded": open, onClick: onToggle, children: /* @__PURE__ */ a4("code", { children: kernel.shortName }) }) : /* @__PURE__ */ a4("a", { class: "opener", href: `#${id}`, children: /* @__PURE__ */ a4("code", { children: kernel.shortName }) }) }),
      columns.map(({ class: name, text, dress }) => /* @__PURE__ */ a4("td", { class: name, children: dress ? dress(text(kernel), kernel) : text(kernel) }))
    ] }),
    (open || !live) && /* @__PURE__ */ a4("tr", { class: "detail", children: /* @__PURE__ */ a4("td", { colSpan: columns.length + 1, children: /* @__PURE__ */ a4(KernelDetail, { kernel }) }) })
  ] });
}
function OtherKernels({ kernels, columns }) {
  const all = [NAME_COLUMN, ...columns];
  const rows = [all.map(({ title }) => title), ...kernels.map((kernel) => all.map(({ text }) => text(kernel)))];
  const figures = all.flatMap((column, place) => column.class?.includes("number") ? [place] : []);
  return /* @__PURE__ */ a4("details", { children: [
    /* @__PURE__ */ a4("summary", { children: [
      plural(kernels.length, "more kernel"),
      ", whose details need scripts"
    ] }),
    /* @__PURE__ */ a4("pre", { class: "listing", children: table(rows, figures) })
  ] });
}

// src/report/page/kernel-table.tsx
var PAGE_ROWS = 100;
var STATIC_ROWS = 20;
function KernelTable({ kernels, revealed, onSearch }) {
  const { section, read, live, anchor } = useScope();
  const [sort, setSort] = s3();
  const [limit, setLimit] = s3(live ? PAGE_ROWS : STATIC_ROWS);
  const [open, setOpen] = s3(() => {
    const [first, second] = section.kernels;
    return new Set(first && (first.remarks || !second) ? [first.place] : []);
  });
  const columns = A2(
    () => [
      ...section.judged ? [STATUS_COLUMN] : [],
      ...FIGURE_COLUMNS.filter(({ key }) => section.kernels.some((kernel) => key(kernel, read) !== void 0))
    ],
    [section, read]
  );
  const ordered = A2(() => sort ? sorted(kernels, sort, read) : kernels, [kernels, sort, read]);
  const shown = ordered.slice(0, limit);
  const [linked, setLinked] = s3({});
  if (linked.kernel && !shown.includes(linked.kernel)) shown.push(linked.kernel);
  y3(() => {
    if (!revealed) return;
    setOpen((places) => new Set(places).add(revealed.place));
    setLinked({ kernel: section.kernels.find(({ place }) => place === revealed.place) });
  }, [revealed, section]);
  y3(() => {
    const row = linked.kernel && document.getElementById(anchor(linked.kernel.place));
    row?.querySelector("button")?.focus({ preventScroll: true });
    row?.scrollIntoView();
  }, [linked, anchor]);
  const toggle = (place) => setOpen((places) => new Set(places.has(place) ? [...places].filter((each) => each !== place) : [...places, place]));
  const search = (query) => {
    setLinked({});
    onSearch(query);
  };
  const largestShare = section.kernels.reduce((most, { after }) => Math.max(most, after?.share ?? 0), 0);
  const rest = ordered.slice(limit);
  return /* @__PURE__ */ a4("section", { style: `--largest-share:${largestShare || 1}`, children: [
    /* @__PURE__ */ a4("div", { class: "bar", children: [
      /* @__PURE__ */ a4("h2", { children: "Kernels" }),
      live && /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4("output", { children: `${formatInteger(kernels.length)} of ${formatInteger(section.kernels.length)}` }),
        /* @__PURE__ */ a4(
          "input",
          {
            type: "search",
            "aria-label": "Search kernels",
            placeholder: "Search names and operators",
            onInput: (event) => search(event.currentTarget.value)
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ a4("table", { class: section.judged ? "kernels judged" : "kernels", children: [
      /* @__PURE__ */ a4(Head, { columns, sort, onSort: live ? setSort : void 0 }),
      shown.map((kernel) => /* @__PURE__ */ a4(
        Row,
        {
          kernel,
          columns,
          open: open.has(kernel.place),
          onToggle: () => toggle(kernel.place)
        },
        kernel.place
      ))
    ] }),
    rest.length > 0 && (live ? /* @__PURE__ */ a4("button", { type: "button", class: "more", onClick: () => setLimit(2 * limit), children: [
      "Show ",
      formatInteger(Math.min(limit, rest.length)),
      " more"
    ] }) : /* @__PURE__ */ a4(OtherKernels, { kernels: rest, columns })),
    shown.some(({ roof }) => roof.endsWith(BORROWED_MARK)) && /* @__PURE__ */ a4("p", { class: "note", children: [
      BORROWED_NOTE,
      "."
    ] })
  ] });
}

// src/report/page/roofline-layout.ts
var LINE_HEIGHT = 15;
var CHARACTER_WIDTH = 7.3;
function logScale(values, range2) {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 1];
  const room = Math.max(1.5, (high / low) ** 0.07, Math.sqrt(15 * low / high));
  return log([low / room, high * room], range2);
}
function scalesFor(positions, peaks, slope, frame) {
  const ridges = slope ? peaks.flatMap((peak) => [peak / slope / 4, 4 * peak / slope]) : [];
  return {
    x: logScale([...positions.map(({ x: x4 }) => x4), ...ridges], [frame.left, frame.right]),
    // The highest ceiling's label goes above it, clear of the kernels just under it.
    y: logScale([...positions.map(({ y: y4 }) => y4), ...peaks], [frame.bottom, frame.top + LINE_HEIGHT])
  };
}
function ticksOf(scale, gap) {
  const [low = 1, high = 1] = scale.domain();
  const decade = Math.abs(scale(10) - scale(1));
  const stride = Math.ceil(gap / decade);
  const digits = decade * Math.log10(2) >= gap ? [1, 2, 5] : [1];
  const ticks2 = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high && ticks2.length < 60; power += stride) {
    ticks2.push(...digits.map((digit) => Number(`${digit}e${power}`)));
  }
  return ticks2.filter((tick) => tick >= low && tick <= high);
}
var LabelSpace = class {
  constructor(frame) {
    this.frame = frame;
  }
  frame;
  taken = [];
  reserve(box) {
    this.taken.push(box);
  }
  reserveLine(from, to) {
    const steps = 60;
    for (let step = 0; step <= steps; step++) {
      const [x4, y4] = [from.x + (to.x - from.x) * step / steps, from.y + (to.y - from.y) * step / steps];
      this.reserve({ left: x4, right: x4, top: y4, bottom: y4 });
    }
  }
  /** Where the text starts, beside a mark of this radius, or undefined if there is no room. */
  place(text, { x: x4, y: y4 }, radius) {
    const width = text.length * CHARACTER_WIDTH;
    const gap = radius + 5;
    const { frame } = this;
    const centred = Math.max(frame.left + 2, Math.min(x4 - width / 2, frame.right - width));
    const starts = [
      [x4 + gap, y4],
      [x4 - gap - width, y4],
      [x4 + gap, y4 + LINE_HEIGHT / 2],
      [x4 - gap - width, y4 - LINE_HEIGHT],
      [centred, y4 + gap + LINE_HEIGHT / 2],
      [centred, y4 - gap - LINE_HEIGHT / 2]
    ];
    const box = starts.map(([left, middle]) => ({
      left,
      right: left + width,
      top: middle - LINE_HEIGHT / 2,
      bottom: middle + LINE_HEIGHT / 2
    })).find(
      ({ left, right, top, bottom }) => left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom && !this.taken.some(
        (other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom
      )
    );
    if (box) this.reserve(box);
    return box && { x: box.left, y: box.bottom - 3 };
  }
};

// src/report/page/roofline-axes.tsx
function formatRate(value2, { unit: unit2 }) {
  return unit2 === "B" ? formatValue(value2, "GB/s") : formatValue(value2, "GFLOP/s").replace("FLOP", unit2);
}
var PREFIXES = ["", "k", "M", "G", "T", "P", "E"];
function tickLabel(value2, unit2 = "") {
  const thousands = Math.floor(Math.log10(value2) / 3 + 1e-9);
  const prefix = PREFIXES[thousands];
  return prefix === void 0 ? String(value2) : `${Math.round(value2 / 1e3 ** thousands)} ${prefix}${unit2}`.trim();
}
function Axes({ scales: { x: x4, y: y4 }, frame, view: { level, work } }) {
  const { left, right, top, bottom } = frame;
  const memory = MEMORY_LEVELS[level];
  const bandwidth = work.unit === "B";
  return /* @__PURE__ */ a4($, { children: [
    ticksOf(x4, 44).map((tick) => /* @__PURE__ */ a4("g", { class: "x-tick", transform: `translate(${x4(tick)})`, children: [
      /* @__PURE__ */ a4("line", { class: "grid", y1: top, y2: bottom }),
      /* @__PURE__ */ a4("text", { y: bottom + 16, "text-anchor": "middle", children: tickLabel(tick, bandwidth ? "B" : "") })
    ] })),
    ticksOf(y4, 28).map((tick) => /* @__PURE__ */ a4("g", { class: "y-tick", transform: `translate(0 ${y4(tick)})`, children: [
      /* @__PURE__ */ a4("line", { class: "grid", x1: left, x2: right }),
      /* @__PURE__ */ a4("text", { x: left - 6, dy: 4, "text-anchor": "end", children: tickLabel(tick * 1e9) })
    ] })),
    /* @__PURE__ */ a4("rect", { class: "frame", x: left, y: top, width: right - left, height: bottom - top }),
    /* @__PURE__ */ a4("text", { x: (left + right) / 2, y: bottom + 36, "text-anchor": "middle", children: bandwidth ? `${memory} traffic per call` : `Intensity at ${memory}, ${work.unit}s per byte` }),
    /* @__PURE__ */ a4("text", { y: top - 9, children: bandwidth ? `${memory} bytes per second` : `${work.label} per second` })
  ] });
}
function drawCeilings({ scales: { x: x4, y: y4 }, frame, view, peaks, slope, space }) {
  const { left, right, top, bottom } = frame;
  const highest = peaks.toSorted((a5, b2) => b2.value - a5.value);
  const start = (value2) => slope ? Math.max(left, x4(value2 / slope)) : left;
  let free = top;
  const flats = highest.map(({ label, value: value2 }) => {
    const text = `${label} ${formatRate(value2, view.work)}`;
    const baseline = y4(value2) - 17 >= free ? y4(value2) - 5 : Math.max(free, y4(value2)) + 14;
    free = Math.max(baseline, y4(value2)) + 1;
    space.reserveLine({ x: start(value2), y: y4(value2) }, { x: right, y: y4(value2) });
    space.reserve({ left: right - 6.6 * text.length, right, top: baseline - 11, bottom: baseline + 3 });
    return /* @__PURE__ */ a4("g", { class: "ceiling", children: [
      /* @__PURE__ */ a4("line", { x1: start(value2), x2: right, y1: y4(value2), y2: y4(value2) }),
      /* @__PURE__ */ a4("text", { x: right - 6, y: baseline, "text-anchor": "end", children: text })
    ] });
  });
  if (!slope) return flats;
  const from = Math.max(x4.invert(left), y4.invert(bottom) / slope);
  const to = Math.min(x4.invert(right), (highest[0]?.value ?? y4.invert(top)) / slope);
  const [x1, y1, x22, y22] = [x4(from), y4(from * slope), x4(to), y4(to * slope)];
  const degrees3 = Math.atan2(y22 - y1, x22 - x1) * 180 / Math.PI;
  const [midX, midY] = [(x1 + x22) / 2, (y1 + y22) / 2];
  space.reserveLine({ x: x1, y: y1 }, { x: x22, y: y22 });
  space.reserve({ left: midX - 50, right: midX + 40, top: midY - 36, bottom: midY + 10 });
  return [
    /* @__PURE__ */ a4("polygon", { class: "attainable", points: `${x1},${bottom} ${x1},${y1} ${x22},${y22} ${right},${y22} ${right},${bottom}` }),
    /* @__PURE__ */ a4("g", { class: "ceiling slope", children: [
      /* @__PURE__ */ a4("line", { x1, y1, x2: x22, y2: y22 }),
      /* @__PURE__ */ a4("text", { transform: `translate(${midX} ${midY}) rotate(${degrees3})`, y: -7, "text-anchor": "middle", children: `${MEMORY_LEVELS[view.level]} ${formatValue(slope, "GB/s")}` })
    ] }),
    ...flats
  ];
}

// src/report/page/roofline-views.ts
var valu = (precision) => ({
  metric: `valuFlops${precision}`,
  label: `VALU ${precision}`,
  unit: "FLOP",
  ceiling: `FMA_${precision}`
});
var mfma = (type) => ({
  metric: `mfmaFlops${type}`,
  label: `MFMA ${type === "F6F4" ? "F6 and F4" : type}`,
  unit: "FLOP",
  ceiling: `MFMA_MOPS_${type}`
});
var PRECISIONS = [
  ...["F16", "F32", "F64"].map(valu),
  ...["F6F4", "F8", "F16", "BF16", "F32", "F64"].map(mfma),
  { metric: "mfmaOpsI8", label: "MFMA I8", unit: "OP", ceiling: "MFMA_MOPS_I8" },
  { metric: "intOps", label: "VALU integer", unit: "OP", ceiling: "INT32" }
];
var OVERALL = [
  { metric: "flops", label: "All FLOPs", unit: "FLOP" },
  { metric: "allOps", label: "All operations", unit: "OP" },
  { metric: "bytes", label: "Bandwidth only", unit: "B" }
];
var WORKS = [...OVERALL, ...PRECISIONS];
function positionOf(kernel, side, { level, work }, read) {
  const bytes = read(kernel.place, side, `${level}Bytes`);
  const done = work.metric === "bytes" ? bytes : read(kernel.place, side, work.metric);
  const ns = timePerCall(kernel[side]);
  if (!(bytes && done && ns && bytes > 0 && done > 0 && ns > 0)) return void 0;
  return { x: work.metric === "bytes" ? bytes : done / bytes, y: done / ns };
}
function bestWork(kernels, level, read) {
  const weight = (kernel) => (hasMoved(kernel) ? 1 : 0) + (kernel.after?.share ?? 0) + 1e-6;
  const coverage = OVERALL.map(
    (work) => sumBy(kernels, (kernel) => positionOf(kernel, "after", { level, work }, read) ? weight(kernel) : 0)
  );
  const best = Math.max(...coverage);
  return OVERALL.find((_4, place) => best > 0 && (coverage[place] ?? 0) >= best - Math.min(0.5, best / 2));
}
function boundingPrecisions(kernels, work, read) {
  if (work.ceiling) return [work];
  if (work.metric === "bytes") return [];
  const counted = PRECISIONS.filter(({ unit: unit2 }) => unit2 === "FLOP" || work.unit === "OP");
  const used = /* @__PURE__ */ new Set();
  for (const { place } of kernels) {
    for (const side of ["before", "after"]) {
      used.add(maxBy(counted, ({ metric }) => read(place, side, metric) || Number.NEGATIVE_INFINITY));
    }
  }
  const bounding = counted.filter((precision) => used.has(precision));
  return bounding.length > 0 ? bounding : [valu("F32")];
}

// src/report/page/roofline-plot.tsx
var MOST_LABELS = 10;
var SHAPES = {
  slower: "M0-1.2 1.1.8H-1.1Z",
  faster: "M0 1.2 1.1-.8H-1.1Z",
  unsure: "M0-1.2 1.2 0 0 1.2-1.2 0Z"
};
var radiusOf = (kernel) => (hasMoved(kernel) ? 5 : 3.5) + 4 * Math.sqrt(Math.max(0, Math.min(1, kernel.after?.share ?? 0)));
function describe({ kernel, at, from }, { work }) {
  const across = work.unit === "B" ? formatPair(from?.x, at.x, "bytes") : `${formatPair(from?.x, at.x, "ratio")} ${work.unit}/B`;
  const rate = [from, at].flatMap((position) => position ? formatRate(position.y, work) : []).join(" \u2192 ");
  return `${kernel.shortName}: ${rate} at ${across}${kernel.roof && `, ${kernel.roof} of its roof`}`;
}
function Arrow({ from, to, radius }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - radius - 1;
  return /* @__PURE__ */ a4("g", { class: "arrow", transform: `translate(${from.x} ${from.y})`, children: [
    /* @__PURE__ */ a4("circle", { r: 3 }),
    tip > 6 && /* @__PURE__ */ a4("path", { transform: `rotate(${Math.atan2(dy, dx) * 180 / Math.PI})`, d: `M3 0H${tip}m-6-4 6 4-6 4` })
  ] });
}
function ceilingsOf({ section, read }, points, { level, work }) {
  const { bandwidth, throughput } = section.device?.ceilings ?? {};
  const memory = bandwidth?.[level] ?? 0;
  if (work.unit === "B") return { peaks: memory > 0 ? [{ label: MEMORY_LEVELS[level], value: memory }] : [] };
  const kernels = points.map(({ kernel }) => kernel);
  const peaks = boundingPrecisions(kernels, work, read).map(({ label, ceiling = "" }) => ({ label, value: throughput?.[ceiling] ?? 0 })).filter(({ value: value2 }) => value2 > 0);
  return { peaks, slope: memory > 0 ? memory : void 0 };
}
function RooflinePlot({ points, view, width }) {
  const scope = useScope();
  const [pointed, setPointed] = s3();
  const height = Math.round(Math.max(330, Math.min(460, 0.45 * width)));
  const frame = { left: 46, right: width - 14, top: 26, bottom: height - 42 };
  const { peaks, slope } = ceilingsOf(scope, points, view);
  const positions = points.flatMap(({ at, from }) => from ? [at, from] : [at]);
  const scales = scalesFor(
    positions,
    peaks.map(({ value: value2 }) => value2),
    slope,
    frame
  );
  const pixel = ({ x: x4, y: y4 }) => ({ x: +scales.x(x4).toFixed(2), y: +scales.y(y4).toFixed(2) });
  const space = new LabelSpace(frame);
  const ceilings = drawCeilings({ scales, frame, view, peaks, slope, space });
  for (const { at, from } of points.slice(0, 4 * MOST_LABELS)) {
    const { x: x4, y: y4 } = pixel(at);
    space.reserve({ left: x4 - 4, right: x4 + 4, top: y4 - 4, bottom: y4 + 4 });
    if (from) space.reserveLine(pixel(from), { x: x4, y: y4 });
  }
  const marks = points.map((point, order) => {
    const { kernel, from } = point;
    const [at, radius, shape] = [pixel(point.at), radiusOf(kernel), SHAPES[kernel.status]];
    const name = clip(kernel.shortName, Math.min(44, Math.floor(width / 14)));
    const label = order < MOST_LABELS ? space.place(name, at, radius) : void 0;
    const link = kernelLink(scope, kernel.place);
    const pointAt = () => setPointed(kernel);
    return /* @__PURE__ */ a4(
      "a",
      {
        href: link.href,
        onClick: link.onClick,
        class: `point ${kernel.status}`,
        tabindex: order < MOST_LABELS ? 0 : -1,
        onMouseEnter: pointAt,
        onFocus: pointAt,
        children: [
          /* @__PURE__ */ a4("title", { children: describe(point, view) }),
          from && /* @__PURE__ */ a4(Arrow, { from: pixel(from), to: at, radius }),
          /* @__PURE__ */ a4("g", { class: "mark", transform: `translate(${at.x} ${at.y}) scale(${radius.toFixed(1)})`, children: shape ? /* @__PURE__ */ a4("path", { d: shape }) : /* @__PURE__ */ a4("circle", { r: 1 }) }),
          label && /* @__PURE__ */ a4("text", { ...label, children: name })
        ]
      }
    );
  });
  const current = points.find(({ kernel }) => kernel === pointed) ?? points[0];
  return /* @__PURE__ */ a4($, { children: [
    /* @__PURE__ */ a4("div", { class: "scroll", children: /* @__PURE__ */ a4(
      "svg",
      {
        class: scope.live ? "chart roofline" : "chart roofline fixed",
        viewBox: `0 0 ${width} ${height}`,
        "aria-label": "Roofline",
        children: [
          ceilings,
          /* @__PURE__ */ a4(Axes, { scales, frame, view }),
          /* @__PURE__ */ a4("text", { x: frame.right, y: frame.top - 9, "text-anchor": "end", children: clip(scope.section.deviceLabel, Math.floor(width / 14)) }),
          marks.reverse()
        ]
      }
    ) }),
    /* @__PURE__ */ a4("p", { class: "readout", children: current ? describe(current, view) : "No kernel has a place in this view." })
  ] });
}

// src/report/page/roofline.tsx
var MOST_POINTS = 600;
var STATIC_WIDTH = 1e3;
var LEVELS = Object.keys(MEMORY_LEVELS);
var CEILING_SOURCES = {
  machine: "Ceilings were measured on this machine.",
  table: "Ceilings were measured on another card of this model.",
  estimate: "Ceilings are estimates."
};
function Choice(props) {
  return /* @__PURE__ */ a4("label", { children: [
    props.label,
    " ",
    /* @__PURE__ */ a4("select", { onChange: (event) => props.onChoose(event.currentTarget.selectedIndex), children: props.options.map((option) => /* @__PURE__ */ a4("option", { selected: option === props.chosen, children: option })) })
  ] });
}
function useWidth() {
  const box = _3(null);
  const [width, setWidth] = s3(STATIC_WIDTH);
  d3(() => {
    const measure = () => setWidth(box.current?.clientWidth || STATIC_WIDTH);
    measure();
    addEventListener("resize", measure);
    return () => removeEventListener("resize", measure);
  }, []);
  return { box, width };
}
function Chart({ kernels, first, levels }) {
  const { section, read, live } = useScope();
  const [view, setView] = s3(first);
  const { box, width } = useWidth();
  const works = A2(
    () => WORKS.filter(
      (work) => section.kernels.some((kernel) => levels.some((level) => positionOf(kernel, "after", { level, work }, read)))
    ),
    [section, levels, read]
  );
  const points = kernels.flatMap((kernel) => {
    const at = positionOf(kernel, "after", view, read);
    return at ? [{ kernel, at, from: hasMoved(kernel) ? positionOf(kernel, "before", view, read) : void 0 }] : [];
  });
  const drawn = points.slice(0, MOST_POINTS);
  const statuses = new Set(drawn.map(({ kernel }) => kernel.status));
  const missing = kernels.length - points.length;
  const source = section.device?.ceilingsSource;
  const notes = [
    source ? CEILING_SOURCES[source] : "The ceilings of this GPU are unknown; the ceilings setting supplies them.",
    missing > 0 && `Not drawn, for lack of such work or its counters: ${plural(missing, "kernel")}.`,
    points.length > drawn.length && `The first ${MOST_POINTS} of ${formatInteger(points.length)} are drawn; a search narrows them.`,
    drawn.some(({ kernel }) => kernel.fromBaseline?.length) && "Counters that were not collected again are the baseline's."
  ];
  return /* @__PURE__ */ a4("section", { ref: box, children: [
    /* @__PURE__ */ a4("div", { class: "bar", children: [
      /* @__PURE__ */ a4("h2", { children: "Roofline" }),
      live && /* @__PURE__ */ a4($, { children: [
        /* @__PURE__ */ a4(
          Choice,
          {
            label: "Memory level",
            options: levels.map((level) => MEMORY_LEVELS[level]),
            chosen: MEMORY_LEVELS[view.level],
            onChoose: (place) => setView({ ...view, level: levels[place] ?? view.level })
          }
        ),
        /* @__PURE__ */ a4(
          Choice,
          {
            label: "Precision",
            options: works.map(({ label }) => label),
            chosen: view.work.label,
            onChoose: (place) => setView({ ...view, work: works[place] ?? view.work })
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ a4(RooflinePlot, { points: drawn, view, width }),
    /* @__PURE__ */ a4("p", { class: "note legend", children: [
      Object.entries(STATUS_SIGNS).map(
        ([status, sign]) => statuses.has(status) && /* @__PURE__ */ a4("b", { class: status, children: `${sign} ${status} ` })
      ),
      drawn.some(({ from }) => from) && "Arrows start at the baseline. ",
      "Larger marks take more of the GPU's time. ",
      notes.filter(Boolean).join(" ")
    ] })
  ] });
}
function Roofline({ kernels }) {
  const { section, read } = useScope();
  const views = A2(() => {
    const levels = LEVELS.filter(
      (level2) => section.kernels.some(({ place, after }) => after?.totalNs && read(place, "after", `${level2}Bytes`))
    );
    const worst = section.kernels.find(({ status }) => status === "slower");
    const level = levels.find((each) => each === worst?.after?.limiter) ?? levels[0];
    const work = level && bestWork(section.kernels, level, read);
    return work && { levels, first: { level, work } };
  }, [section, read]);
  if (views) return /* @__PURE__ */ a4(Chart, { kernels, ...views });
  return /* @__PURE__ */ a4("section", { children: [
    /* @__PURE__ */ a4("h2", { children: "Roofline" }),
    /* @__PURE__ */ a4("p", { class: "note", children: [
      "No roofline can be drawn, since no counters of memory traffic were collected. ",
      /* @__PURE__ */ a4("code", { children: "counters: roofline" }),
      " ",
      "collects them."
    ] })
  ] });
}

// src/report/page/report.tsx
function Verdict({ section }) {
  const { slowdowns, slowdownCount } = section;
  const unlisted = slowdownCount - slowdowns.rows.length;
  return /* @__PURE__ */ a4("header", { class: `verdict ${section.outcome ?? ""}`, children: [
    /* @__PURE__ */ a4("h1", { children: section.title }),
    /* @__PURE__ */ a4("p", { class: "facts", children: /* @__PURE__ */ a4(Words, { phrase: joinPhrases(factsOf(section), " \xB7 ") }) }),
    /* @__PURE__ */ a4(WordTable, { table: slowdowns, class: "slowdowns" }),
    unlisted > 0 && /* @__PURE__ */ a4("p", { class: "note", children: [
      formatInteger(unlisted),
      " more are in the table of kernels."
    ] }),
    /* @__PURE__ */ a4(Remarks, { remarks: section.remarks }),
    section.output && /* @__PURE__ */ a4("pre", { children: section.output }),
    section.notes.map((note) => /* @__PURE__ */ a4("p", { class: "note", children: [
      /* @__PURE__ */ a4(Words, { phrase: note }),
      "."
    ] }))
  ] });
}
function matching(kernels, query) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return kernels;
  return kernels.filter(({ name, shortName, status, after }) => {
    const text = [shortName, status, name, ...(after?.operators ?? []).map((each) => each.name)].join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
function Section({ section, id, live }) {
  const [query, setQuery] = s3("");
  const [revealed, setRevealed] = s3();
  const scope = A2(
    () => ({
      section,
      live,
      read: figureReader(section.figures),
      anchor: (place) => `${id}-kernel-${place}`,
      reveal: (place) => setRevealed({ place })
    }),
    [section, id, live]
  );
  const kernels = A2(() => matching(section.kernels, query), [section, query]);
  return /* @__PURE__ */ a4(ScopeContext.Provider, { value: scope, children: /* @__PURE__ */ a4("article", { id, children: [
    /* @__PURE__ */ a4(Verdict, { section }),
    section.kernels.length > 0 && /* @__PURE__ */ a4($, { children: [
      /* @__PURE__ */ a4(Roofline, { kernels }),
      /* @__PURE__ */ a4(KernelTable, { kernels, revealed, onSearch: setQuery })
    ] }),
    section.breakdowns.length > 0 && /* @__PURE__ */ a4("section", { children: [
      /* @__PURE__ */ a4("h2", { children: "The whole workload" }),
      section.breakdowns.map((table2) => /* @__PURE__ */ a4(WordTable, { table: table2 }))
    ] }),
    section.measurement.rows.length > 0 && /* @__PURE__ */ a4("section", { children: [
      /* @__PURE__ */ a4("h2", { children: "How it was measured" }),
      /* @__PURE__ */ a4(WordTable, { table: section.measurement, class: "measurement" })
    ] })
  ] }) });
}
var sectionId = (place) => `result-${place + 1}`;
function Report({ data: { headline, sections }, live }) {
  return /* @__PURE__ */ a4($, { children: [
    headline && /* @__PURE__ */ a4("nav", { class: `verdict ${sections[0]?.outcome ?? "error"}`, children: [
      /* @__PURE__ */ a4("h1", { children: headline.title }),
      /* @__PURE__ */ a4("ul", { children: sections.map(({ subject, title }, place) => /* @__PURE__ */ a4("li", { children: [
        /* @__PURE__ */ a4("a", { href: `#${sectionId(place)}`, children: plainText(subject) }),
        ": ",
        title
      ] })) })
    ] }),
    sections.map((section, place) => /* @__PURE__ */ a4(Section, { section, id: sectionId(place), live })),
    /* @__PURE__ */ a4("footer", { children: [
      "Made by rocprof-gate.",
      live ? "" : " Sorting, searching and other views of the roofline need scripts."
    ] })
  ] });
}

// src/report/html.ts
var POLICY = `default-src 'none'; script-src '${main_browser_default.scriptHash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
function html(data) {
  const [first] = data.sections;
  const title = [
    data.headline?.title ?? first?.title,
    !data.headline && first && plainText(first.subject),
    "rocprof-gate"
  ];
  const json = inertJson(JSON.stringify(data)).replace(/<(?=[/!])/g, "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${terminalSafe(W(k("title", null, title.filter(Boolean).join(" \xB7 "))))}
<style>${main_browser_default.style}</style>
</head>
<body>
<main id="${ROOT_ID}">${terminalSafe(W(k(Report, { data, live: false })))}</main>
<script type="application/json" id="${DATA_ID}">${json}</script>
<script>${main_browser_default.script}</script>
</body>
</html>
`;
}
function resultsHtml(results) {
  const { headline, digests } = resultDigests(results);
  return html({ headline, sections: digests.map(resultSection) });
}
function summaryHtml(summary) {
  return html({ sections: [summarySection(summaryDigest(summary), summary)] });
}
export {
  resultsHtml,
  summaryHtml
};
