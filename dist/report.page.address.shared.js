import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  kernelAnchor
} from "./report.wording.digest.shared.js";
import {
  formatInteger
} from "./report.numbers.shared.js";
import {
  inertJson,
  terminalSafe
} from "./report.escape.shared.js";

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

// src/report/page/mount.ts
var DATA_ID = "report-data";
var ROOT_ID = "report";

// src/report/page/document.ts
function htmlDocument(bundle, title, body, data) {
  const policy = `default-src 'none'; script-src '${bundle.scriptHash}'; style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'`;
  const json = inertJson(JSON.stringify(data)).replace(/<(?=[/!])/g, "\\u003c");
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
${terminalSafe(W(k("title", null, [...title, "rocprof-gate"].filter(Boolean).join(" \xB7 "))))}
<style>${bundle.style}</style>
</head>
<body>
<main id="${ROOT_ID}">${terminalSafe(W(body))}</main>
<script type="application/json" id="${DATA_ID}">${json}</script>
<script>${bundle.script}</script>
</body>
</html>
`;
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

// src/report/page/address.ts
function useAddress(live) {
  const [{ hash, arrivals }, setState] = s3({ hash: live ? location.hash : "", arrivals: 0 });
  const follow = (arrived) => setState((was) => ({ hash: location.hash, arrivals: was.arrivals + arrived }));
  y3(() => addEventListener("popstate", () => follow(1)), []);
  const values = new URLSearchParams(hash.slice(1));
  return {
    arrivals,
    get: (key) => values.get(key) ?? void 0,
    getAll: (key) => values.getAll(key),
    change(changes, how) {
      const next = new URLSearchParams(location.hash.slice(1));
      for (const [key, value2] of Object.entries(changes)) {
        next.delete(key);
        for (const each of [value2].flat()) if (each) next.append(key, each);
      }
      const isSame = `${next}` === location.hash.slice(1);
      history[how === "replace" || isSame ? "replaceState" : "pushState"](null, "", `#${next}`);
      follow(how === "jump" ? 1 : 0);
    }
  };
}
function linkTo(anchor, follow) {
  const onClick = (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    follow();
  };
  return { href: `#${anchor}`, onClick };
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

// src/report/page/controls.tsx
var STATIC_WIDTH = 1e3;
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
function Choice(props) {
  return /* @__PURE__ */ a4("label", { children: [
    props.label,
    " ",
    /* @__PURE__ */ a4("select", { value: props.chosen, onChange: (event) => props.onChoose(event.currentTarget.selectedIndex), children: props.options.map((option) => /* @__PURE__ */ a4("option", { value: option, children: option })) })
  ] });
}
function Search(props) {
  return /* @__PURE__ */ a4(
    "input",
    {
      type: "search",
      "aria-label": props.label,
      placeholder: props.label,
      value: props.query,
      onInput: (event) => props.onSearch(event.currentTarget.value)
    }
  );
}
function matching(items, query, textOf) {
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  if (words.length === 0) return items;
  return items.filter((item) => {
    const text = textOf(item).toLowerCase();
    return words.every((word) => text.includes(word));
  });
}
function FullName({ name, live }) {
  const shown = _3(null);
  const [outcome, setOutcome] = s3("");
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(name);
      setOutcome("Copied");
    } catch {
      if (shown.current) getSelection()?.selectAllChildren(shown.current);
      setOutcome("Selected: copy it now");
    }
  };
  return /* @__PURE__ */ a4("div", { class: "named", children: [
    /* @__PURE__ */ a4("pre", { class: "full-name", ref: shown, children: name }),
    live && /* @__PURE__ */ a4("button", { type: "button", class: "boxed", "aria-live": "polite", onClick: copy, onBlur: () => setOutcome(""), children: outcome || "Copy name" })
  ] });
}

// src/report/page/scope.ts
var ScopeContext = Q(void 0);
function useScope() {
  const scope = T3(ScopeContext);
  if (!scope) throw new Error("A part of a section was drawn outside one.");
  return scope;
}
function setOpen({ address }, { id }, open, how) {
  const others = (key) => address.getAll(key).filter((each) => each !== id);
  address.change({ kernel: [...others("kernel"), open ? id : ""], closed: [...others("closed"), open ? "" : id] }, how);
}
var kernelLink = (scope, kernel) => linkTo(kernelAnchor(kernel.id), () => setOpen(scope, kernel, true, "jump"));

// src/report/page/words.tsx
var OPEN_ROWS = 12;
var LEVEL_NAMES = { fail: "Fails", unsure: "Unsure", warn: "Warning", info: "Note" };
function KernelName({ name, place }) {
  const scope = useScope();
  const kernel = scope.byPlace.get(place);
  return /* @__PURE__ */ a4("a", { ...kernel && kernelLink(scope, kernel), children: /* @__PURE__ */ a4("code", { children: name }) });
}
function Words({ phrase }) {
  const spans = phrase.map((span) => {
    if (typeof span === "string") return span;
    if ("strong" in span) return /* @__PURE__ */ a4("strong", { children: span.strong });
    if (span.url)
      return /* @__PURE__ */ a4("a", { href: span.url, children: /* @__PURE__ */ a4("code", { children: span.code }) });
    return span.kernel === void 0 ? /* @__PURE__ */ a4("code", { children: span.code }) : /* @__PURE__ */ a4(KernelName, { name: span.code, place: span.kernel });
  });
  return /* @__PURE__ */ a4($, { children: spans });
}
function Abridged({ items, draw }) {
  if (items.length === 0) return null;
  if (items.length <= 2 * OPEN_ROWS) return draw(items);
  return /* @__PURE__ */ a4($, { children: [
    draw(items.slice(0, OPEN_ROWS)),
    /* @__PURE__ */ a4("details", { children: [
      /* @__PURE__ */ a4("summary", { children: [
        formatInteger(items.length - OPEN_ROWS),
        " more"
      ] }),
      draw(items.slice(OPEN_ROWS))
    ] })
  ] });
}
function WordTable({ table: { columns, rows }, class: name }) {
  const alignment = (place) => columns[place]?.numeric ? "number" : columns[place]?.prose ? "prose" : void 0;
  const draw = (shown) => /* @__PURE__ */ a4("div", { class: "scroll", children: /* @__PURE__ */ a4("table", { class: name ?? "stacked", children: [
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

export {
  k,
  $,
  htmlDocument,
  s3 as s,
  d3 as d,
  A2 as A,
  useAddress,
  linkTo,
  a4 as a,
  useWidth,
  Choice,
  Search,
  matching,
  FullName,
  ScopeContext,
  useScope,
  setOpen,
  kernelLink,
  Words,
  WordTable,
  Remarks,
  linear2 as linear,
  log
};
