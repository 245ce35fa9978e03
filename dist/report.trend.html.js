import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  $,
  A,
  Choice,
  FullName,
  Remarks,
  Search,
  WordTable,
  Words,
  a,
  d,
  htmlDocument,
  k,
  linear,
  linkTo,
  matching,
  s,
  useAddress,
  useWidth
} from "./report.page.address.shared.js";
import {
  UNTIMED,
  changeOf,
  dayOf,
  directionOf,
  quantityTitles,
  rangeUrl,
  unitOf,
  valueAt,
  workloadTitles
} from "./report.trend.data.shared.js";
import "./report.wording.digest.shared.js";
import "./report.names.distinct.shared.js";
import {
  firstFew,
  joinPhrases,
  plainText,
  shortCommit,
  tableOf
} from "./report.phrase.shared.js";
import {
  formatChange,
  formatInteger,
  formatPair,
  formatValue,
  plural
} from "./report.numbers.shared.js";
import {
  extent
} from "./simple-statistics.dist.simple-statistics.shared.js";
import "./profile.names.shared.js";
import {
  shortDigest
} from "./digest.shared.js";
import {
  clip,
  oneLine
} from "./report.escape.shared.js";
import {
  entry,
  maxBy
} from "./collections.shared.js";
import "./runtime.shared.js";

// src/report/trend/main.browser.tsx?inline
var main_browser_default = { "script": '"use strict";(()=>{var k,Qt,Qr,G,pt,Fe,Zt,De,Jt,wt,gt,en,ye=Symbol.for("pv"),Ve={},He=[],Zr=/^m(i|n|o|s|text|space)$/,tn=Array.isArray,nn=He.slice,Z=Object.assign;function Q(e){e&&\ne.parentNode&&e.remove()}function Re(e,t,n,r,o){var i={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ye,__v:o||++Qt,__i:-1,__u:0};return!o&&k.vnode&&k.\nvnode(i),i}function T(e){return e.children}function Oe(e,t){this.props=e,this.context=t,this.__g=0}function J(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&\nn.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&J(e.__,e.__i+1)}function _t(e){(8&e.__g||(e.__g|=8,G.push(e),Fe++))&&pt==k.\ndebounceRendering||((pt=k.debounceRendering)||queueMicrotask)(rn)}function rn(){try{for(var e,t,n,r,o,i,a,s=1;G.length;)if(k.__k&&k.__k(),G.length>s&&G.sort(Zt),\ne=G.shift(),s=G.length,e&&8&e.__g&&(o=e.__P)&&(r=(t=e.__v).__e,i=[],a=[],(n=Z({constructor:ye},t)).__v=t.__v+1,k.vnode&&k.vnode(n),bt(o,n,t,e.__n,o.namespaceURI,\n32&t.__u?[r]:null,i,r||J(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,un(i,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.some(\nfunction(c){return c&&(n.__e=c.__e)})}finally{(Fe=G.length)&&(pt||queueMicrotask)(rn)}}function on(e,t,n,r,o,i,a,s,c,u,l){var f,m,h,g,_,w,M,b=r.__k||He;for(tn(t)||\n(t=[t]),c=Jr(n,t,b,c,w=t.length),f=0;f<w;f++)(h=n.__k[f])!=null&&(m=~h.__i&&b[h.__i]||Ve,h.__i=f,M=bt(e,h,m,o,i,a,s,c,u,l),g=h.__e,(m.ref!=h.ref||8&m.__u)&&(m.ref&&\nyt(m.ref,null,h,m),h.ref&&l.push(h.ref,h.__c||g,h)),_=_||g,!(4&h.__u)||h.__v&&c&&c==m.__e&&typeof h.type=="function"?typeof h.type=="function"&&M!==void 0?c=M:g&&\n(c=g.nextSibling):c=an(h,c,e,!m.__v),m.__&&(m.__=m.__e=null),h.__u&=-21);return n.__e=_,c}function Jr(e,t,n,r,o){var i,a,s,c,u,l,f,m,h,g=n.length,_=g,w=0,M=0,b=e.\n__k=Array(o);for(i=0;i<o;i++)(a=t[i])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=b[i]=Re(null,a):tn(a)?a=b[i]=\nRe(T,{children:a}):a.constructor===ye&&a.__b?a=b[i]=Re(a.type,a.props,a.key,a.ref,a.__v):b[i]=a,c=i+w,a.__=e,a.__b=e.__b+1,s=null,~(u=a.__i=eo(a,n,c,_))&&(_--,(s=\nn[u])&&(s.__u|=2)),s&&s.__v?(a.__u|=16,u==c-1?w--:u==c+1?w++:u!=c&&(u>c?w--:w++,M=1)):(~u||(o>g?w--:o<g&&w++),typeof a.type!="function"&&(a.__u|=4))):b[i]=null;\nif(M){for(l=[],f=[],i=0;i<o;i++)if((a=b[i])&&16&a.__u){for(w=0,m=l.length;w<m;)l[h=w+m>>1]<a.__i?w=h+1:m=h;l[w]=a.__i,f[i]=w+1}for(w=l.length;i--;)f[i]&&(f[i]==\nw?w--:b[i].__u|=4)}if(_)for(i=0;i<g;i++)!(s=n[i])||2&s.__u||(s.__e==r&&(r=J(s)),xt(s,s));return r}function an(e,t,n,r){var o,i,a,s,c;if(typeof e.type=="function"){\nif(e.props.__P)return t;if(o=e.__k)for(i=0;i<o.length;i++)(a=o[i])&&(a.__=e,t=an(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=J(e))&&!t.parentNode&&(t=null),s=e.\n__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t=t&&t.nextSibling)&&t.nodeType==\n8&&!t.data.startsWith("$s"););return t}function eo(e,t,n,r){var o,i=e.key,a=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&i==null||c&&i==s.key&&a==s.type)return n;if(r>(c?1:0)){for(o=n-1;o>=0;o--)if((s=\nt[o])&&!(2&s.__u)&&i==s.key&&a==s.type)return o;for(o=n+1;o<t.length;o++)if((s=t[o])&&!(2&s.__u)&&i==s.key&&a==s.type)return o}return-1}function Yt(e,t,n){n==null&&\n(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function Ie(e,t,n,r,o){var i,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.\ncssText=r=""),r)for(t in r)n&&t in n||Yt(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Yt(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),\n(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=gt[t]||(gt[t]=to(t)),(e.__a||(e.__a={}))[t]=wt,i=t!=(t=t.replace(Jt,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),\nn?e.addEventListener(t,a,i):e.removeEventListener(t,a,i));else{if(o=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!=\n"width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=\nn??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function to(e){return function(t){\nvar n=this.__e;if(n){if(n=n[e],t[De]==null)t[De]=wt++;else if(t[De]<this.__a[e])return;return n(k.event?k.event(t):t)}}}function bt(e,t,n,r,o,i,a,s,c,u){var l,f,\nm,h,g,_,w,M,b,p,y,P,N,A,x,S,C,V,v=t.type;if(t.constructor!==ye)return null;128&n.__u&&(c=32&n.__u,l=n.__c.__z)&&(t.__u|=c,f=i=[],l.nodeType==8?s=Le(l,i):i.push(\nl),s=i[0]||s),(l=k.__b)&&l(t);e:if(typeof v=="function"){m=a.length;try{if(M=t.props,b=(l=v.prototype)&&l.render,p=(l=v.contextType)&&r[l.__c],y=l?p?p.props.value:\nl.__:r,(h=n.__c)?(t.__c=h,2&h.__g&&(h.__g|=1)):(b?t.__c=h=new v(M,y):(t.__c=h=new Oe(M,y),h.constructor=v,h.render=ro),p&&p.sub(h),h.state||(h.state={}),h.__n=r,\nh.__g|=8,h.__h=[],h.__k=[]),b&&(h.__s||(h.__s=h.state),v.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Z({},h.__s)),Z(h.__s,v.getDerivedStateFromProps(M,h.__s)))),\ng=h.props,_=h.state,h.__v=t,n.__c){if(M!==g&&b&&!v.getDerivedStateFromProps&&h.componentWillReceiveProps&&h.componentWillReceiveProps(M,y),t.__v==n.__v&&!(8&h.__g)||\n!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(M,h.__s,y)===!1){t.__v!=n.__v&&(h.props=M,h.state=h.__s,h.__g&=-9),t.__e=n.__e,t.__k=n.__k,t.__k.some(\nfunction($){$&&($.__=t)}),He.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&a.push(h),s=J(n);break e}h.componentWillUpdate&&h.componentWillUpdate(M,h.__s,y),b&&\nh.componentDidUpdate&&h.__h.push(function(){h.componentDidUpdate(g,_,w)})}else b&&!v.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),b&&h.\ncomponentDidMount&&h.__h.push(h.componentDidMount);h.context=y,h.props=M,h.__P=e,h.__g&=-5,P=k.__r,N=b?1:25;do h.__g&=-9,P&&P(t),l=h.render(h.props,h.state=h.__s,\nh.context);while(8&h.__g&&--N);b&&(He.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&(r=Z({},r,h.getChildContext())),b&&n.__c&&h.getSnapshotBeforeUpdate&&\n(w=h.getSnapshotBeforeUpdate(g,_)),A=l&&l.type===T&&l.key==null?l.props.children:l,M.__P&&(l=s,o=(e=M.__P).namespaceURI,c=i=null,n.props&&n.props.__P!=e&&(n.__k.\nsome(function($){$&&xt($,$)}),n.__k=null),s=n.__k&&J(n,0)),s=on(e,A,t,n,r,o,i,a,s,c,u),M.__P&&(t.__e=null,s=l),t.__u&=-161,f&&f.some(Q),h.__h.length&&a.push(h),\n1&h.__g&&(h.__g&=-4)}catch($){if(a.length=m,t.__v=null,c||i)if($&&$.then){if(t.__u|=128|c,i){for(~(C=i.indexOf(s||void 0))||(C=i.length);(V=i[C-1])&&V.nodeType==\n8;)C--;for(;C<i.length;C++)if(V=i[C])if(i[C]=null,x){if(V==S)break}else{if(V.nodeType!=8)break;V.data.startsWith("$s")&&(S=Le(x=V))}}if(!x){for(;s&&s.nodeType==\n8&&s.nextSibling;)s=s.nextSibling;x=s}(l=Le(x=t.__c.__z||(t.__c.__z=x)))?(t.__e=x,s=l):t.__e=s,s=s&&s.nextSibling}else i&&i.some(Q);else t.__e=n.__e;t.__k||(t.__k=\nn.__k||[]),t.__k.some(function(I){I&&(I.__=t)}),$&&$.then||sn(t),(l=n.__c)&&l.__v!=t&&((t.__c=l).__v=t),k.__e($,t,n)}}else s=t.__e=no(n.__e,t,n,r,o,i,a,c,u,e);return(l=\nk.diffed)&&l(t),s}function Le(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))n++;else if(e.\ndata.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function sn(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(sn))}function un(e,t,n){for(var r=0;r<n.length;)yt(\nn[r++],n[r++],n[r++]);k.__c&&k.__c(t,e),e.some(function(o){try{e=o.__h,o.__h=[],e.some(function(i){i.call(o)})}catch(i){k.__e(i,o.__v)}})}function no(e,t,n,r,o,i,a,s,c,u){\nvar l,f,m,h,g,_,w,M,b=n.props||Ve,p=t.props,y=t.type;if(y=="svg"?o="http://www.w3.org/2000/svg":y=="math"?o="http://www.w3.org/1998/Math/MathML":o||(o="http://w\\\nww.w3.org/1999/xhtml"),i){for(l=0;l<i.length;l++)if((g=i[l])&&(y?g.localName==y:g.nodeType==3)){e=g,i[l]=null;break}}if(!e){if(M=u.ownerDocument||document,!y)return M.\ncreateTextNode(p);e=M.createElementNS(o,y,p.is?p:u),s&&(k.__m&&k.__m(t,i),s=!1),i=null}if(y){if(u=y=="template"&&e.content||e,i=y=="textarea"&&p.defaultValue!=null?\nnull:i&&nn.call(u.childNodes),!s&&i)for(b={},l=0;l<e.attributes.length;l++)b[(g=e.attributes[l]).name]=g.value;for(l in b)g=b[l],l=="dangerouslySetInnerHTML"?m=\ng:l=="children"||l in p||l=="value"&&"defaultValue"in p||l=="checked"&&"defaultChecked"in p||Ie(e,l,null,g,o);for(l in p)g=p[l],l=="children"?h=g:l=="dangerousl\\\nySetInnerHTML"?f=g:l=="value"?_=g:l=="checked"?w=g:s&&typeof g!="function"||b[l]===g||Ie(e,l,g,b[l],o);f?(s||m&&(f.__html==m.__html||f.__html==e.innerHTML)||(e.\ninnerHTML=f.__html),t.__k=[]):(m&&(e.textContent=""),(y=="foreignObject"||o=="http://www.w3.org/1998/Math/MathML"&&Zr.test(y))&&(o="http://www.w3.org/1999/xhtml"),\non(u,h,t,n,r,o,i,a,i?i[0]:n.__k&&J(n,0),s,c),i&&i.some(Q)),s&&y!="textarea"||(l="value",y=="progress"&&_==null?e.removeAttribute(l):_==null||_===e[l]&&(y!="prog\\\nress"||_)||Ie(e,l,_,b[l],o),l="checked",w!=null&&w!=e[l]&&Ie(e,l,w,b[l],o))}else b===p||s&&e.data==p||(e.data=p);return e}function yt(e,t,n,r){try{typeof e=="fu\\\nnction"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(o){k.__e(o,n)}}function xt(e,t,n){var r,\no,i,a;if(k.unmount&&k.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||yt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(s){\nk.__e(s,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&xt(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(o=Le(r,i=[]))&&\n(r==e.__e&&i.some(Q),Q(o),Q(r)),Q(e.__e)),e.__e=e.__c=e.__=null}function ro(e,t,n){return this.constructor(e,n)}function ln(e,t){var n,r,o,i;k.__&&k.__(e,t),t.nodeType==\n9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=Re(T,{children:[e]}),o=[],i=[],bt(t,t.__k,r||Ve,Ve,t.namespaceURI,r?null:t.firstChild?nn.call(t.childNodes):\nnull,o,r?r.__e:t.firstChild,n,i),un(o,t.__k,i),t.__k.props.children=null}function cn(e){function t(n){var r,o;return this.getChildContext||(r=new Set,(o={})[t.__c]=this,this.getChildContext=function(){return o},this.shouldComponentUpdate=\nfunction(i){this.props.value!=i.value&&r.forEach(function(a){a.__g|=4,_t(a)})},this.sub=function(i){r.add(i);var a=i.componentWillUnmount;i.componentWillUnmount=\nfunction(){r.delete(i),a&&a.call(i)}}),n.children}return t.__c="__cC"+en++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}k={__e:function(e,t,n,r){for(var o,i,a;t=t.__;)if((o=t.__c)&&(t=o.__v)&&!(1&o.__g)){o.__g|=4;try{if((a=(i=o.constructor)&&i.getDerivedStateFromError)&&o.setState(\ni.getDerivedStateFromError(e)),o.componentDidCatch&&(o.componentDidCatch(e,r||{}),a=1),a&&8&o.__g)return void(o.__g|=2)}catch(s){e=s}}throw Fe=0,e}},Qt=0,Qr=function(e){\nreturn e!=null&&e.constructor===ye},Oe.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=Z({},this.state)),typeof e=="function"&&(e=\ne(Z({},n),this.props)),e&&(Z(n,e),this.__v&&(t&&this.__k.push(t),_t(this)))},Oe.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),_t(\nthis))},Oe.prototype.render=T,G=[],Fe=0,Zt=function(e,t){return e.__v.__b-t.__v.__b},De=Symbol(),Jt=/(PointerCapture)$|Capture$/i,wt=0,gt={},en=0;var oo="report-data",io="report";function fn(e){let t=document.getElementById(io);t&&(t.replaceChildren(),ln(e(JSON.parse(document.getElementById(oo)?.textContent??\n"")),t))}var bn,D,hn,vt=Object.is,je=0,yn=[],We=[],q=k,dn=q.__r,mn=q.diffed,pn=q.__c,gn=q.unmount;function ve(e){var t=bn++;q.__h&&q.__h(D,t,je||e),je=0;var n=D.__H||(D.\n__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function B(e){return je=1,ao(kn,e)}function ao(e,t,n){var r,o=ve(2);return o.t=e,o.__c||(o.__=[n?n(t):kn(void 0,\nt),function(i){var a=(o.__N||o.__)[0],s=o.t(a,i);vt(a,s)||(o.__N=[s,o.__[1]],o.__c.setState({}))}],o.__c=D,D.__f||(D.__f=!0,D.shouldComponentUpdate=(r=D.shouldComponentUpdate,\nfunction(i,a,s){var c=this.__H;if(!c)return!0;var u=!1,l=this.props!=i;if(c.__.some(function(m){m.__N&&(u=!0,vt(m.__[0],m.__N[0])||(l=!0))}),r){var f=r.call(this,\ni,a,s);return u?f||l:f}return!u||l}))),o.__}function xn(e,t){var n=ve(3);!q.__s&&St(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,D.__H.__h.push(n))}function ze(e,t){var n=ve(\n4);!q.__s&&St(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,D.__h.push(n))}function kt(e){return je=5,Nt(function(){return{current:e}},[])}function Nt(e,t){var n=ve(7);return St(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function vn(e){var t=D.context[e.__c],n=ve(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(D)),t.props.value):e.__}function Mn(e){for(var t,n=[],r=function(){try{xe(t)}catch(o){e?q.__e(o,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw o},n.push(t))}};t=We.shift();)r();We=n}function so(){\nvar e;do for(Mn(1);e=yn.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(xe),t.__h.some(Mt),t.__h=[]}catch(n){t.__h=[],q.__e(n,e.__v)}}while(We.length)}q.__k=Mn,\nq.__r=function(e){dn&&dn(e);var t=e.__c,n=t.__H;n&&(D==t?t.__h=[]:(n.__h.some(xe),n.__h.some(Mt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),\nD=t,bn=0},q.diffed=function(e){mn&&mn(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&wn(yn.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),D=null},q.__c=function(e,t){\nt.some(function(n){try{n.__h.some(xe),n.__h=n.__h.filter(function(r){return!r.__||Mt(r)})}catch(r){n.__h=[function(){throw r}]}}),pn&&pn(e,t)},q.unmount=function(e){\ngn&&gn(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(o){try{if(o.__P&&o.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}o.__P=n,\nwn(We.push(o))}else xe(o)}catch(i){t=i}}),r.__H=void 0,t&&q.__e(t,r.__v))};var _n=typeof requestAnimationFrame=="function";function uo(e){var t=function(){clearTimeout(\nn),_n&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=_n&&requestAnimationFrame(t)}function wn(e){e!=1&&hn==q.requestAnimationFrame||((hn=q.requestAnimationFrame)||\nuo)(so)}function xe(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function Mt(e){e.__c=e.__()}function St(e,t){return!e||e.length!=t.length||t.some(function(n,r){\nreturn!vt(n,e[r])})}function kn(e,t){return typeof t=="function"?t(e):t}var U=(...e)=>e.map((t,n)=>[1e3**n,1e3**n,t]),lo={ns:U(" ns"," \\xB5s"," ms"," s"),bytes:[[0,1," B"],[1e5,1e3," kB"],...U("",""," MB"," GB"," TB").slice(2)],count:[\n[0,1,""],...U("",""," M"," G"," T"," P").slice(2)],"GB/s":U(" GB/s"," TB/s"),"GFLOP/s":U(" GFLOP/s"," TFLOP/s"," PFLOP/s"),"FLOP/B":U(" FLOP/B"),MHz:U(" MHz"),percent:U(\n"%"),ratio:U("")};function $t(e,t){let n=lo[t];return n.findLast(([r])=>Math.abs(e)>=r*.9995)??n[0]}function R(e){let t=String(Math.round(e));return t.length>3?\nt.replace(/\\B(?=(\\d{3})+$)/g,","):t}function Pt(e,[,t],n){let r=t===1?Math.round(e*1e9)/1e9||e:e/t;return Math.abs(r)>=10**n-.5||Number.isInteger(r)&&(t===1||r===\n0)?R(r):r.toPrecision(n)}var Ct=e=>e==="percent"?2:3;function K(e,t){if(e===void 0)return"";let n=$t(e,t);return Pt(e,n,Ct(t))+n[2]}function Nn(e,t,n){if(e===void 0||\nt===void 0)return K(t??e,n);let r=$t(t,n);return e!==0&&r!==$t(e,n)?`${K(e,n)} \\u2192 ${K(t,n)}`:`${Pt(e,r,Ct(n))} \\u2192 ${Pt(t,r,Ct(n))}${r[2]}`}function co(e){\nlet t=Math.abs(e)*100;return t>=9.95?R(t):t.toFixed(1)}var fo=e=>(Math.abs(e)<5e-4?"":e<0?"\\u2212":"+")+co(e);var Sn=e=>`${fo(e)}%`;function ee(e,t,n=`${t}s`){return`${R(e)} ${e===1?t:n}`}function $n(e){let[{hash:t,arrivals:n},r]=B({hash:e?location.hash:"",arrivals:0}),o=a=>r(s=>({hash:location.hash,arrivals:s.arrivals+a}));xn(()=>addEventListener(\n"popstate",()=>o(1)),[]);let i=new URLSearchParams(t.slice(1));return{arrivals:n,get:a=>i.get(a)??void 0,getAll:a=>i.getAll(a),change(a,s){let c=new URLSearchParams(\nlocation.hash.slice(1));for(let[l,f]of Object.entries(a)){c.delete(l);for(let m of[f].flat())m&&c.append(l,m)}let u=`${c}`===location.hash.slice(1);history[s===\n"replace"||u?"replaceState":"pushState"](null,"",`#${c}`),o(s==="jump"?1:0)}}}function Be(e,t){let n=r=>{r.ctrlKey||r.metaKey||r.shiftKey||(r.preventDefault(),t())};\nreturn{href:`#${e}`,onClick:n}}var ho=Symbol.for("pv"),mo=0;function d(e,t,n,r,o,i){t||(t={});var a,s,c=t;if("ref"in c&&typeof e!="function")for(s in c={},t)s=="ref"?a=t[s]:c[s]=t[s];var u={type:e,props:c,key:n,ref:a,__k:null,\n__:null,__b:0,__e:null,__c:null,constructor:ho,__v:--mo,__i:-1,__u:0};return(o||i)&&(u.__source=o,u.__self=i),k.vnode&&k.vnode(u),u}var Pn=1e3;function Cn(){let e=kt(null),[t,n]=B(Pn);return ze(()=>{let r=()=>n(e.current?.clientWidth||Pn);return r(),addEventListener("resize",r),()=>removeEventListener(\n"resize",r)},[]),{box:e,width:t}}function qn(e){return d("label",{children:[e.label," ",d("select",{value:e.chosen,onChange:t=>e.onChoose(t.currentTarget.selectedIndex),\nchildren:e.options.map(t=>d("option",{value:t,children:t}))})]})}function En(e){return d("input",{type:"search","aria-label":e.label,placeholder:e.label,value:e.\nquery,onInput:t=>e.onSearch(t.currentTarget.value)})}function An(e,t,n){let r=t.toLowerCase().split(/\\s+/).filter(Boolean);return r.length===0?e:e.filter(o=>{let i=n(\no).toLowerCase();return r.every(a=>i.includes(a))})}function Tn({name:e,live:t}){let n=kt(null),[r,o]=B("");return d("div",{class:"named",children:[d("pre",{class:"\\\nfull-name",ref:n,children:e}),t&&d("button",{type:"button",class:"boxed","aria-live":"polite",onClick:async()=>{try{await navigator.clipboard.writeText(e),o("Co\\\npied")}catch{n.current&&getSelection()?.selectAllChildren(n.current),o("Selected: copy it now")}},onBlur:()=>o(""),children:r||"Copy name"})]})}var In=e=>`kernel=${e}`;var po=cn(void 0);function Dn(){let e=vn(po);if(!e)throw new Error("A part of a section was drawn outside one.");return e}function go({address:e},{id:t},n,r){let o=i=>e.\ngetAll(i).filter(a=>a!==t);e.change({kernel:[...o("kernel"),n?t:""],closed:[...o("closed"),n?"":t]},r)}var Rn=(e,t)=>Be(In(t.id),()=>go(e,t,!0,"jump"));var Ue=12,_o={fail:"Fails",unsure:"Unsure",warn:"Warning",info:"Note"};function wo({name:e,place:t}){let n=Dn(),r=n.byPlace.get(t);return d("a",{...r&&Rn(n,r),children:d(\n"code",{children:e})})}function H({phrase:e}){let t=e.map(n=>typeof n=="string"?n:"strong"in n?d("strong",{children:n.strong}):n.url?d("a",{href:n.url,children:d(\n"code",{children:n.code})}):n.kernel===void 0?d("code",{children:n.code}):d(wo,{name:n.code,place:n.kernel}));return d(T,{children:t})}function On({items:e,draw:t}){\nreturn e.length===0?null:e.length<=2*Ue?t(e):d(T,{children:[t(e.slice(0,Ue)),d("details",{children:[d("summary",{children:[R(e.length-Ue)," more"]}),t(e.slice(Ue))]})]})}\nfunction Ln({table:{columns:e,rows:t},class:n}){let r=i=>e[i]?.numeric?"number":e[i]?.prose?"prose":void 0;return d(On,{items:t,draw:i=>d("div",{class:"scroll",\nchildren:d("table",{class:n??"stacked",children:[d("thead",{children:d("tr",{children:e.map(({title:a},s)=>d("th",{class:r(s),children:a}))})}),d("tbody",{children:i.\nmap(a=>d("tr",{children:a.map((s,c)=>d("td",{class:r(c),"data-label":e[c]?.title,children:d(H,{phrase:s})}))}))})]})})})}function Fn({remarks:e=[]}){return d(On,\n{items:e,draw:n=>d("ul",{class:"remarks",children:n.map(({level:r,phrase:o})=>d("li",{children:[d("b",{class:`level ${r}`,children:_o[r]})," ",d(H,{phrase:o})]}))})})}function Me(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function bo(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function Vn(e){let t,n,\nr;e.length!==2?(t=Me,n=(s,c)=>Me(e(s),c),r=(s,c)=>e(s)-c):(t=e===Me||e===bo?e:yo,n=e,r=e);function o(s,c,u=0,l=s.length){if(u<l){if(t(c,c)!==0)return l;do{let f=u+\nl>>>1;n(s[f],c)<0?u=f+1:l=f}while(u<l)}return u}function i(s,c,u=0,l=s.length){if(u<l){if(t(c,c)!==0)return l;do{let f=u+l>>>1;n(s[f],c)<=0?u=f+1:l=f}while(u<l)}\nreturn u}function a(s,c,u=0,l=s.length){let f=o(s,c,u,l-1);return f>u&&r(s[f-1],c)>-r(s[f],c)?f-1:f}return{left:o,center:a,right:i}}function yo(){return 0}function xo(e){\nreturn e===null?NaN:+e}var Hn=Vn(Me),jn=Hn.right,pa=Hn.left,ga=Vn(xo).center;var _a=Wn(zn),wa=Wn(vo);function Wn(e){return function(t,n,r=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((r=+r)>=0))throw new RangeError("invalid\\\n ry");let{data:o,width:i,height:a}=t;if(!((i=Math.floor(i))>=0))throw new RangeError("invalid width");if(!((a=Math.floor(a!==void 0?a:o.length/i))>=0))throw new RangeError(\n"invalid height");if(!i||!a||!n&&!r)return t;let s=n&&e(n),c=r&&e(r),u=o.slice();return s&&c?(ue(s,u,o,i,a),ue(s,o,u,i,a),ue(s,u,o,i,a),le(c,o,u,i,a),le(c,u,o,i,\na),le(c,o,u,i,a)):s?(ue(s,o,u,i,a),ue(s,u,o,i,a),ue(s,o,u,i,a)):c&&(le(c,o,u,i,a),le(c,u,o,i,a),le(c,o,u,i,a)),t}}function ue(e,t,n,r,o){for(let i=0,a=r*o;i<a;)\ne(t,n,i,i+=r,1)}function le(e,t,n,r,o){for(let i=0,a=r*o;i<r;++i)e(t,n,i,i+a,r)}function vo(e){let t=zn(e);return(n,r,o,i,a)=>{o<<=2,i<<=2,a<<=2,t(n,r,o+0,i+0,a),\nt(n,r,o+1,i+1,a),t(n,r,o+2,i+2,a),t(n,r,o+3,i+3,a)}}function zn(e){let t=Math.floor(e);if(t===e)return Mo(e);let n=e-t,r=2*e+1;return(o,i,a,s,c)=>{if(!((s-=c)>=\na))return;let u=t*i[a],l=c*t,f=l+c;for(let m=a,h=a+l;m<h;m+=c)u+=i[Math.min(s,m)];for(let m=a,h=s;m<=h;m+=c)u+=i[Math.min(s,m+l)],o[m]=(u+n*(i[Math.max(a,m-f)]+\ni[Math.min(s,m+f)]))/r,u-=i[Math.max(a,m-l)]}}function Mo(e){let t=2*e+1;return(n,r,o,i,a)=>{if(!((i-=a)>=o))return;let s=e*r[o],c=a*e;for(let u=o,l=o+c;u<l;u+=\na)s+=r[Math.min(i,u)];for(let u=o,l=i;u<=l;u+=a)s+=r[Math.min(i,u+c)],n[u]=s/t,s-=r[Math.max(o,u-c)]}}var ko=Array.prototype,ba=ko.slice;var No=Math.sqrt(50),So=Math.sqrt(10),$o=Math.sqrt(2);function Ke(e,t,n){let r=(t-e)/Math.max(0,n),o=Math.floor(Math.log10(r)),i=r/Math.pow(10,o),a=i>=No?10:i>=\nSo?5:i>=$o?2:1,s,c,u;return o<0?(u=Math.pow(10,-o)/a,s=Math.round(e*u),c=Math.round(t*u),s/u<e&&++s,c/u>t&&--c,u=-u):(u=Math.pow(10,o)*a,s=Math.round(e/u),c=Math.\nround(t/u),s*u<e&&++s,c*u>t&&--c),c<s&&.5<=n&&n<2?Ke(e,t,n*2):[s,c,u]}function Bn(e,t,n){if(t=+t,e=+e,n=+n,!(n>0))return[];if(e===t)return[e];let r=t<e,[o,i,a]=r?\nKe(t,e,n):Ke(e,t,n);if(!(i>=o))return[];let s=i-o+1,c=new Array(s);if(r)if(a<0)for(let u=0;u<s;++u)c[u]=(i-u)/-a;else for(let u=0;u<s;++u)c[u]=(i-u)*a;else if(a<\n0)for(let u=0;u<s;++u)c[u]=(o+u)/-a;else for(let u=0;u<s;++u)c[u]=(o+u)*a;return c}function Xe(e,t,n){return t=+t,e=+e,n=+n,Ke(e,t,n)[2]}function Un(e,t,n){t=+t,\ne=+e,n=+n;let r=t<e,o=r?Xe(t,e,n):Xe(e,t,n);return(r?-1:1)*(o<0?1/-o:o)}var ya=Po(Math.random);function Po(e){return function(n,r=0,o=n.length){let i=o-(r=+r);for(;i;){let a=e()*i--|0,s=n[i+r];n[i+r]=n[a+r],n[a+r]=s}return n}}function de(e,t,n){e.prototype=t.prototype=n,n.constructor=e}function Se(e,t){var n=Object.create(e.prototype);for(var r in t)n[r]=t[r];return n}function Y(){}var oe=.7,\nhe=1/oe,ce="\\\\s*([+-]?\\\\d+)\\\\s*",ke="\\\\s*([+-]?(?:\\\\d*\\\\.)?\\\\d+(?:[eE][+-]?\\\\d+)?)\\\\s*",j="\\\\s*([+-]?(?:\\\\d*\\\\.)?\\\\d+(?:[eE][+-]?\\\\d+)?)%\\\\s*",Co=/^#([0-9a-f]{3,8})$/,\nqo=new RegExp(`^rgb\\\\(${ce},${ce},${ce}\\\\)$`),Eo=new RegExp(`^rgb\\\\(${j},${j},${j}\\\\)$`),Ao=new RegExp(`^rgba\\\\(${ce},${ce},${ce},${ke}\\\\)$`),To=new RegExp(`^rg\\\nba\\\\(${j},${j},${j},${ke}\\\\)$`),Io=new RegExp(`^hsl\\\\(${ke},${j},${j}\\\\)$`),Do=new RegExp(`^hsla\\\\(${ke},${j},${j},${ke}\\\\)$`),Kn={aliceblue:15792383,antiquewhite:16444375,\naqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,\ncadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,\ndarkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,\ndarkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,\ndeeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,\ngainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,\nindianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,\nlightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,\nlightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,\nlinen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,\nmediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,\nnavy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,\npalevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,\nred:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,\nskyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,\ntomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};de(Y,me,{copy(e){return Object.\nassign(new this.constructor,this,e)},displayable(){return this.rgb().displayable()},hex:Xn,formatHex:Xn,formatHex8:Ro,formatHsl:Oo,formatRgb:Gn,toString:Gn});function Xn(){\nreturn this.rgb().formatHex()}function Ro(){return this.rgb().formatHex8()}function Oo(){return or(this).formatHsl()}function Gn(){return this.rgb().formatRgb()}\nfunction me(e){var t,n;return e=(e+"").trim().toLowerCase(),(t=Co.exec(e))?(n=t[1].length,t=parseInt(t[1],16),n===6?Yn(t):n===3?new E(t>>8&15|t>>4&240,t>>4&15|t&\n240,(t&15)<<4|t&15,1):n===8?Ge(t>>24&255,t>>16&255,t>>8&255,(t&255)/255):n===4?Ge(t>>12&15|t>>8&240,t>>8&15|t>>4&240,t>>4&15|t&240,((t&15)<<4|t&15)/255):null):(t=\nqo.exec(e))?new E(t[1],t[2],t[3],1):(t=Eo.exec(e))?new E(t[1]*255/100,t[2]*255/100,t[3]*255/100,1):(t=Ao.exec(e))?Ge(t[1],t[2],t[3],t[4]):(t=To.exec(e))?Ge(t[1]*\n255/100,t[2]*255/100,t[3]*255/100,t[4]):(t=Io.exec(e))?Jn(t[1],t[2]/100,t[3]/100,1):(t=Do.exec(e))?Jn(t[1],t[2]/100,t[3]/100,t[4]):Kn.hasOwnProperty(e)?Yn(Kn[e]):\ne==="transparent"?new E(NaN,NaN,NaN,0):null}function Yn(e){return new E(e>>16&255,e>>8&255,e&255,1)}function Ge(e,t,n,r){return r<=0&&(e=t=n=NaN),new E(e,t,n,r)}\nfunction Dt(e){return e instanceof Y||(e=me(e)),e?(e=e.rgb(),new E(e.r,e.g,e.b,e.opacity)):new E}function $e(e,t,n,r){return arguments.length===1?Dt(e):new E(e,\nt,n,r??1)}function E(e,t,n,r){this.r=+e,this.g=+t,this.b=+n,this.opacity=+r}de(E,$e,Se(Y,{brighter(e){return e=e==null?he:Math.pow(he,e),new E(this.r*e,this.g*e,\nthis.b*e,this.opacity)},darker(e){return e=e==null?oe:Math.pow(oe,e),new E(this.r*e,this.g*e,this.b*e,this.opacity)},rgb(){return this},clamp(){return new E(ne(\nthis.r),ne(this.g),ne(this.b),Qe(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&\nthis.opacity<=1},hex:Qn,formatHex:Qn,formatHex8:Lo,formatRgb:Zn,toString:Zn}));function Qn(){return`#${te(this.r)}${te(this.g)}${te(this.b)}`}function Lo(){return`\\\n#${te(this.r)}${te(this.g)}${te(this.b)}${te((isNaN(this.opacity)?1:this.opacity)*255)}`}function Zn(){let e=Qe(this.opacity);return`${e===1?"rgb(":"rgba("}${ne(\nthis.r)}, ${ne(this.g)}, ${ne(this.b)}${e===1?")":`, ${e})`}`}function Qe(e){return isNaN(e)?1:Math.max(0,Math.min(1,e))}function ne(e){return Math.max(0,Math.min(\n255,Math.round(e)||0))}function te(e){return e=ne(e),(e<16?"0":"")+e.toString(16)}function Jn(e,t,n,r){return r<=0?e=t=n=NaN:n<=0||n>=1?e=t=NaN:t<=0&&(e=NaN),new L(\ne,t,n,r)}function or(e){if(e instanceof L)return new L(e.h,e.s,e.l,e.opacity);if(e instanceof Y||(e=me(e)),!e)return new L;if(e instanceof L)return e;e=e.rgb();\nvar t=e.r/255,n=e.g/255,r=e.b/255,o=Math.min(t,n,r),i=Math.max(t,n,r),a=NaN,s=i-o,c=(i+o)/2;return s?(t===i?a=(n-r)/s+(n<r)*6:n===i?a=(r-t)/s+2:a=(t-n)/s+4,s/=c<\n.5?i+o:2-i-o,a*=60):s=c>0&&c<1?0:a,new L(a,s,c,e.opacity)}function Je(e,t,n,r){return arguments.length===1?or(e):new L(e,t,n,r??1)}function L(e,t,n,r){this.h=+e,\nthis.s=+t,this.l=+n,this.opacity=+r}de(L,Je,Se(Y,{brighter(e){return e=e==null?he:Math.pow(he,e),new L(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=\ne==null?oe:Math.pow(oe,e),new L(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=this.h%360+(this.h<0)*360,t=isNaN(e)||isNaN(this.s)?0:this.s,n=this.l,r=n+(n<.5?\nn:1-n)*t,o=2*n-r;return new E(qt(e>=240?e-240:e+120,o,r),qt(e,o,r),qt(e<120?e+240:e-120,o,r),this.opacity)},clamp(){return new L(er(this.h),Ye(this.s),Ye(this.l),\nQe(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let e=Qe(this.\nopacity);return`${e===1?"hsl(":"hsla("}${er(this.h)}, ${Ye(this.s)*100}%, ${Ye(this.l)*100}%${e===1?")":`, ${e})`}`}}));function er(e){return e=(e||0)%360,e<0?e+\n360:e}function Ye(e){return Math.max(0,Math.min(1,e||0))}function qt(e,t,n){return(e<60?t+(n-t)*e/60:e<180?n:e<240?t+(n-t)*(240-e)/60:t)*255}var ir=Math.PI/180,\nar=180/Math.PI,Ze=18,sr=.96422,ur=1,lr=.82521,cr=4/29,fe=6/29,fr=3*fe*fe,Fo=fe*fe*fe;function hr(e){if(e instanceof W)return new W(e.l,e.a,e.b,e.opacity);if(e instanceof\nX)return mr(e);e instanceof E||(e=Dt(e));var t=It(e.r),n=It(e.g),r=It(e.b),o=Et((.2225045*t+.7168786*n+.0606169*r)/ur),i,a;return t===n&&n===r?i=a=o:(i=Et((.4360747*\nt+.3850649*n+.1430804*r)/sr),a=Et((.0139322*t+.0971045*n+.7141733*r)/lr)),new W(116*o-16,500*(i-o),200*(o-a),e.opacity)}function dr(e,t,n,r){return arguments.length===1?hr(e):new W(e,t,n,r??1)}function W(e,t,n,r){this.l=+e,this.a=+t,this.b=+n,this.opacity=+r}de(W,dr,Se(Y,{brighter(e){\nreturn new W(this.l+Ze*(e??1),this.a,this.b,this.opacity)},darker(e){return new W(this.l-Ze*(e??1),this.a,this.b,this.opacity)},rgb(){var e=(this.l+16)/116,t=isNaN(\nthis.a)?e:e+this.a/500,n=isNaN(this.b)?e:e-this.b/200;return t=sr*At(t),e=ur*At(e),n=lr*At(n),new E(Tt(3.1338561*t-1.6168667*e-.4906146*n),Tt(-.9787684*t+1.9161415*\ne+.033454*n),Tt(.0719453*t-.2289914*e+1.4052427*n),this.opacity)}}));function Et(e){return e>Fo?Math.pow(e,1/3):e/fr+cr}function At(e){return e>fe?e*e*e:fr*(e-cr)}\nfunction Tt(e){return 255*(e<=.0031308?12.92*e:1.055*Math.pow(e,1/2.4)-.055)}function It(e){return(e/=255)<=.04045?e/12.92:Math.pow((e+.055)/1.055,2.4)}function Vo(e){\nif(e instanceof X)return new X(e.h,e.c,e.l,e.opacity);if(e instanceof W||(e=hr(e)),e.a===0&&e.b===0)return new X(NaN,0<e.l&&e.l<100?0:NaN,e.l,e.opacity);var t=Math.\natan2(e.b,e.a)*ar;return new X(t<0?t+360:t,Math.sqrt(e.a*e.a+e.b*e.b),e.l,e.opacity)}function et(e,t,n,r){return arguments.length===1?Vo(e):new X(e,t,n,r??1)}function X(e,t,n,r){this.h=+e,this.c=+t,this.l=+n,this.opacity=+r}function mr(e){if(isNaN(\ne.h))return new W(e.l,0,0,e.opacity);var t=e.h*ir;return new W(e.l,Math.cos(t)*e.c,Math.sin(t)*e.c,e.opacity)}de(X,et,Se(Y,{brighter(e){return new X(this.h,this.\nc,this.l+Ze*(e??1),this.opacity)},darker(e){return new X(this.h,this.c,this.l-Ze*(e??1),this.opacity)},rgb(){return mr(this).rgb()}}));var pr=-.14861,Rt=1.78277,\nOt=-.29227,tt=-.90649,Ne=1.97294,tr=Ne*tt,nr=Ne*Rt,rr=Rt*Ot-tt*pr;function Ho(e){if(e instanceof re)return new re(e.h,e.s,e.l,e.opacity);e instanceof E||(e=Dt(e));\nvar t=e.r/255,n=e.g/255,r=e.b/255,o=(rr*r+tr*t-nr*n)/(rr+tr-nr),i=r-o,a=(Ne*(n-o)-Ot*i)/tt,s=Math.sqrt(a*a+i*i)/(Ne*o*(1-o)),c=s?Math.atan2(a,i)*ar-120:NaN;return new re(\nc<0?c+360:c,s,o,e.opacity)}function nt(e,t,n,r){return arguments.length===1?Ho(e):new re(e,t,n,r??1)}function re(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=\n+r}de(re,nt,Se(Y,{brighter(e){return e=e==null?he:Math.pow(he,e),new re(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?oe:Math.pow(oe,e),new re(\nthis.h,this.s,this.l*e,this.opacity)},rgb(){var e=isNaN(this.h)?0:(this.h+120)*ir,t=+this.l,n=isNaN(this.s)?0:this.s*t*(1-t),r=Math.cos(e),o=Math.sin(e);return new E(\n255*(t+n*(pr*r+Rt*o)),255*(t+n*(Ot*r+tt*o)),255*(t+n*(Ne*r)),this.opacity)}}));function br(e,t,n,r,o){var i=e*e,a=i*e;return((1-3*e+3*i-a)*t+(4-6*i+3*a)*n+(1+3*e+3*i-3*a)*r+a*o)/6}function jo(e){var t=e.length-1;return function(n){var r=n<=\n0?n=0:n>=1?(n=1,t-1):Math.floor(n*t),o=e[r],i=e[r+1],a=r>0?e[r-1]:2*o-i,s=r<t-1?e[r+2]:2*i-o;return br((n-r/t)*t,a,o,i,s)}}function Wo(e){var t=e.length;return function(n){\nvar r=Math.floor(((n%=1)<0?++n:n)*t),o=e[(r+t-1)%t],i=e[r%t],a=e[(r+1)%t],s=e[(r+2)%t];return br((n-r/t)*t,o,i,a,s)}}var ot=e=>()=>e;function yr(e,t){return function(n){\nreturn e+n*t}}function zo(e,t,n){return e=Math.pow(e,n),t=Math.pow(t,n)-e,n=1/n,function(r){return Math.pow(e+r*t,n)}}function Ht(e,t){var n=t-e;return n?yr(e,n>\n180||n<-180?n-360*Math.round(n/360):n):ot(isNaN(e)?t:e)}function Bo(e){return(e=+e)==1?O:function(t,n){return n-t?zo(t,n,e):ot(isNaN(t)?n:t)}}function O(e,t){var n=t-\ne;return n?yr(e,n):ot(isNaN(e)?t:e)}var gr=(function e(t){var n=Bo(t);function r(o,i){var a=n((o=$e(o)).r,(i=$e(i)).r),s=n(o.g,i.g),c=n(o.b,i.b),u=O(o.opacity,i.\nopacity);return function(l){return o.r=a(l),o.g=s(l),o.b=c(l),o.opacity=u(l),o+""}}return r.gamma=e,r})(1);function xr(e){return function(t){var n=t.length,r=new Array(\nn),o=new Array(n),i=new Array(n),a,s;for(a=0;a<n;++a)s=$e(t[a]),r[a]=s.r||0,o[a]=s.g||0,i[a]=s.b||0;return r=e(r),o=e(o),i=e(i),s.opacity=1,function(c){return s.\nr=r(c),s.g=o(c),s.b=i(c),s+""}}}var ka=xr(jo),Na=xr(Wo);function Uo(e,t){t||(t=[]);var n=e?Math.min(t.length,e.length):0,r=t.slice(),o;return function(i){for(o=\n0;o<n;++o)r[o]=e[o]*(1-i)+t[o]*i;return r}}function Ko(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function Xo(e,t){var n=t?t.length:0,r=e?Math.min(n,e.length):0,o=new Array(r),i=new Array(n),a;for(a=0;a<r;++a)o[a]=it(e[a],t[a]);for(;a<n;++a)i[a]=t[a];return function(s){\nfor(a=0;a<r;++a)i[a]=o[a](s);return i}}function Go(e,t){var n=new Date;return e=+e,t=+t,function(r){return n.setTime(e*(1-r)+t*r),n}}function F(e,t){return e=+e,\nt=+t,function(n){return e*(1-n)+t*n}}function Yo(e,t){var n={},r={},o;(e===null||typeof e!="object")&&(e={}),(t===null||typeof t!="object")&&(t={});for(o in t)o in\ne?n[o]=it(e[o],t[o]):r[o]=t[o];return function(i){for(o in n)r[o]=n[o](i);return r}}var Ft=/[-+]?(?:\\d+\\.?\\d*|\\.?\\d+)(?:[eE][-+]?\\d+)?/g,Lt=new RegExp(Ft.source,\n"g");function Qo(e){return function(){return e}}function Zo(e){return function(t){return e(t)+""}}function Jo(e,t){var n=Ft.lastIndex=Lt.lastIndex=0,r,o,i,a=-1,\ns=[],c=[];for(e=e+"",t=t+"";(r=Ft.exec(e))&&(o=Lt.exec(t));)(i=o.index)>n&&(i=t.slice(n,i),s[a]?s[a]+=i:s[++a]=i),(r=r[0])===(o=o[0])?s[a]?s[a]+=o:s[++a]=o:(s[++a]=\nnull,c.push({i:a,x:F(r,o)})),n=Lt.lastIndex;return n<t.length&&(i=t.slice(n),s[a]?s[a]+=i:s[++a]=i),s.length<2?c[0]?Zo(c[0].x):Qo(t):(t=c.length,function(u){for(var l=0,\nf;l<t;++l)s[(f=c[l]).i]=f.x(u);return s.join("")})}function it(e,t){var n=typeof t,r;return t==null||n==="boolean"?ot(t):(n==="number"?F:n==="string"?(r=me(t))?\n(t=r,gr):Jo:t instanceof me?gr:t instanceof Date?Go:Ko(t)?Uo:Array.isArray(t)?Xo:typeof t.valueOf!="function"&&typeof t.toString!="function"||isNaN(t)?Yo:F)(e,t)}function vr(e,t){return e=+e,t=+t,function(n){return Math.round(e*(1-n)+t*n)}}var _r=180/Math.PI,Vt={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};\nfunction Mr(e,t,n,r,o,i){var a,s,c;return(a=Math.sqrt(e*e+t*t))&&(e/=a,t/=a),(c=e*n+t*r)&&(n-=e*c,r-=t*c),(s=Math.sqrt(n*n+r*r))&&(n/=s,r/=s,c/=s),e*r<t*n&&(e=-e,\nt=-t,c=-c,a=-a),{translateX:o,translateY:i,rotate:Math.atan2(t,e)*_r,skewX:Math.atan(c)*_r,scaleX:a,scaleY:s}}var rt;function ei(e){let t=new(typeof DOMMatrix==\n"function"?DOMMatrix:WebKitCSSMatrix)(e+"");return t.isIdentity?Vt:Mr(t.a,t.b,t.c,t.d,t.e,t.f)}function ti(e){return e==null||(rt||(rt=document.createElementNS(\n"http://www.w3.org/2000/svg","g")),rt.setAttribute("transform",e),!(e=rt.transform.baseVal.consolidate()))?Vt:(e=e.matrix,Mr(e.a,e.b,e.c,e.d,e.e,e.f))}function kr(e,t,n,r){\nfunction o(u){return u.length?u.pop()+" ":""}function i(u,l,f,m,h,g){if(u!==f||l!==m){var _=h.push("translate(",null,t,null,n);g.push({i:_-4,x:F(u,f)},{i:_-2,x:F(\nl,m)})}else(f||m)&&h.push("translate("+f+t+m+n)}function a(u,l,f,m){u!==l?(u-l>180?l+=360:l-u>180&&(u+=360),m.push({i:f.push(o(f)+"rotate(",null,r)-2,x:F(u,l)})):\nl&&f.push(o(f)+"rotate("+l+r)}function s(u,l,f,m){u!==l?m.push({i:f.push(o(f)+"skewX(",null,r)-2,x:F(u,l)}):l&&f.push(o(f)+"skewX("+l+r)}function c(u,l,f,m,h,g){\nif(u!==f||l!==m){var _=h.push(o(h)+"scale(",null,",",null,")");g.push({i:_-4,x:F(u,f)},{i:_-2,x:F(l,m)})}else(f!==1||m!==1)&&h.push(o(h)+"scale("+f+","+m+")")}return function(u,l){\nvar f=[],m=[];return u=e(u),l=e(l),i(u.translateX,u.translateY,l.translateX,l.translateY,f,m),a(u.rotate,l.rotate,f,m),s(u.skewX,l.skewX,f,m),c(u.scaleX,u.scaleY,\nl.scaleX,l.scaleY,f,m),u=l=null,function(h){for(var g=-1,_=m.length,w;++g<_;)f[(w=m[g]).i]=w.x(h);return f.join("")}}}var Sa=kr(ei,"px, ","px)","deg)"),$a=kr(ti,\n", ",")",")"),ni=1e-12;function wr(e){return((e=Math.exp(e))+1/e)/2}function ri(e){return((e=Math.exp(e))-1/e)/2}function oi(e){return((e=Math.exp(2*e))-1)/(e+1)}\nvar Pa=(function e(t,n,r){function o(i,a){var s=i[0],c=i[1],u=i[2],l=a[0],f=a[1],m=a[2],h=l-s,g=f-c,_=h*h+g*g,w,M;if(_<ni)M=Math.log(m/u)/t,w=function(A){return[\ns+A*h,c+A*g,u*Math.exp(t*A*M)]};else{var b=Math.sqrt(_),p=(m*m-u*u+r*_)/(2*u*n*b),y=(m*m-u*u-r*_)/(2*m*n*b),P=Math.log(Math.sqrt(p*p+1)-p),N=Math.log(Math.sqrt(\ny*y+1)-y);M=(N-P)/t,w=function(A){var x=A*M,S=wr(P),C=u/(n*b)*(S*oi(t*x+P)-ri(P));return[s+C*h,c+C*g,u*S/wr(t*x+P)]}}return w.duration=Math.abs(M)*1e3*t/Math.SQRT2,\nw}return o.rho=function(i){var a=Math.max(.001,+i),s=a*a,c=s*s;return e(a,s,c)},o})(Math.SQRT2,2,4);function Nr(e){return function(t,n){var r=e((t=Je(t)).h,(n=Je(\nn)).h),o=O(t.s,n.s),i=O(t.l,n.l),a=O(t.opacity,n.opacity);return function(s){return t.h=r(s),t.s=o(s),t.l=i(s),t.opacity=a(s),t+""}}}var Ca=Nr(Ht),qa=Nr(O);function Sr(e){return function(t,n){var r=e((t=et(t)).h,(n=et(n)).h),o=O(t.c,n.c),i=O(t.l,n.l),a=O(t.opacity,n.opacity);return function(s){return t.h=r(s),t.c=o(\ns),t.l=i(s),t.opacity=a(s),t+""}}}var Ea=Sr(Ht),Aa=Sr(O);function $r(e){return(function t(n){n=+n;function r(o,i){var a=e((o=nt(o)).h,(i=nt(i)).h),s=O(o.s,i.s),\nc=O(o.l,i.l),u=O(o.opacity,i.opacity);return function(l){return o.h=a(l),o.s=s(l),o.l=c(Math.pow(l,n)),o.opacity=u(l),o+""}}return r.gamma=t,r})(1)}var Ta=$r(Ht),\nIa=$r(O);function ii(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function st(e,t){if(!isFinite(e)||e===0)return null;\nvar n=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),r=e.slice(0,n);return[r.length>1?r[0]+r.slice(2):r,+e.slice(n+1)]}function pe(e){return e=st(Math.\nabs(e)),e?e[1]:NaN}function ai(e,t){return function(n,r){for(var o=n.length,i=[],a=0,s=e[0],c=0;o>0&&s>0&&(c+s+1>r&&(s=Math.max(1,r-c)),i.push(n.substring(o-=s,\no+s)),!((c+=s+1)>r));)s=e[a=(a+1)%e.length];return i.reverse().join(t)}}function si(e){return function(t){return t.replace(/[0-9]/g,function(n){return e[+n]})}}\nvar ui=/^(?:(.)?([<>=^]))?([+\\-( ])?([$#])?(0)?(\\d+)?(,)?(\\.\\d+)?(~)?([a-z%])?$/i;function Pe(e){if(!(t=ui.exec(e)))throw new Error("invalid format: "+e);var t;\nreturn new jt({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}Pe.prototype=jt.prototype;\nfunction jt(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===\nvoid 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,\nthis.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}jt.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+\n(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};\nfunction li(e){e:for(var t=e.length,n=1,r=-1,o;n<t;++n)switch(e[n]){case".":r=o=n;break;case"0":r===0&&(r=n),o=n;break;default:if(!+e[n])break e;r>0&&(r=0);break}\nreturn r>0?e.slice(0,r)+e.slice(o+1):e}var ut;function ci(e,t){var n=st(e,t);if(!n)return ut=void 0,e.toPrecision(t);var r=n[0],o=n[1],i=o-(ut=Math.max(-8,Math.\nmin(8,Math.floor(o/3)))*3)+1,a=r.length;return i===a?r:i>a?r+new Array(i-a+1).join("0"):i>0?r.slice(0,i)+"."+r.slice(i):"0."+new Array(1-i).join("0")+st(e,Math.\nmax(0,t+i-1))[0]}function Pr(e,t){var n=st(e,t);if(!n)return e+"";var r=n[0],o=n[1];return o<0?"0."+new Array(-o).join("0")+r:r.length>o+1?r.slice(0,o+1)+"."+r.\nslice(o+1):r+new Array(o-r.length+2).join("0")}var Cr={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:ii,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.\ntoFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>Pr(e*100,t),r:Pr,s:ci,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(\ne).toString(16)};function qr(e){return e}var Er=Array.prototype.map,Ar=["y","z","a","f","p","n","\\xB5","m","","k","M","G","T","P","E","Z","Y"];function fi(e){var t=e.\ngrouping===void 0||e.thousands===void 0?qr:ai(Er.call(e.grouping,Number),e.thousands+""),n=e.currency===void 0?"":e.currency[0]+"",r=e.currency===void 0?"":e.currency[1]+\n"",o=e.decimal===void 0?".":e.decimal+"",i=e.numerals===void 0?qr:si(Er.call(e.numerals,String)),a=e.percent===void 0?"%":e.percent+"",s=e.minus===void 0?"\\u2212":\ne.minus+"",c=e.nan===void 0?"NaN":e.nan+"";function u(f,m){f=Pe(f);var h=f.fill,g=f.align,_=f.sign,w=f.symbol,M=f.zero,b=f.width,p=f.comma,y=f.precision,P=f.trim,\nN=f.type;N==="n"?(p=!0,N="g"):Cr[N]||(y===void 0&&(y=12),P=!0,N="g"),(M||h==="0"&&g==="=")&&(M=!0,h="0",g="=");var A=(m&&m.prefix!==void 0?m.prefix:"")+(w==="$"?\nn:w==="#"&&/[boxX]/.test(N)?"0"+N.toLowerCase():""),x=(w==="$"?r:/[%p]/.test(N)?a:"")+(m&&m.suffix!==void 0?m.suffix:""),S=Cr[N],C=/[defgprs%]/.test(N);y=y===void 0?\n6:/[gprs]/.test(N)?Math.max(1,Math.min(21,y)):Math.max(0,Math.min(20,y));function V(v){var $=A,I=x,se,Gt,Ee;if(N==="c")I=S(v)+I,v="";else{v=+v;var Ae=v<0||1/v<0;\nif(v=isNaN(v)?c:S(Math.abs(v),y),P&&(v=li(v)),Ae&&+v==0&&_!=="+"&&(Ae=!1),$=(Ae?_==="("?_:s:_==="-"||_==="("?"":_)+$,I=(N==="s"&&!isNaN(v)&&ut!==void 0?Ar[8+ut/\n3]:"")+I+(Ae&&_==="("?")":""),C){for(se=-1,Gt=v.length;++se<Gt;)if(Ee=v.charCodeAt(se),48>Ee||Ee>57){I=(Ee===46?o+v.slice(se+1):v.slice(se))+I,v=v.slice(0,se);break}}}\np&&!M&&(v=t(v,1/0));var Te=$.length+v.length+I.length,z=Te<b?new Array(b-Te+1).join(h):"";switch(p&&M&&(v=t(z+v,z.length?b-I.length:1/0),z=""),g){case"<":v=$+v+\nI+z;break;case"=":v=$+z+v+I;break;case"^":v=z.slice(0,Te=z.length>>1)+$+v+I+z.slice(Te);break;default:v=z+$+v+I;break}return i(v)}return V.toString=function(){return f+\n""},V}function l(f,m){var h=Math.max(-8,Math.min(8,Math.floor(pe(m)/3)))*3,g=Math.pow(10,-h),_=u((f=Pe(f),f.type="f",f),{suffix:Ar[8+h/3]});return function(w){return _(\ng*w)}}return{format:u,formatPrefix:l}}var at,Wt,zt;hi({thousands:",",grouping:[3],currency:["$",""]});function hi(e){return at=fi(e),Wt=at.format,zt=at.formatPrefix,\nat}function Tr(e){return Math.max(0,-pe(Math.abs(e)))}function Ir(e,t){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(pe(t)/3)))*3-pe(Math.abs(e)))}function Dr(e,t){\nreturn e=Math.abs(e),t=Math.abs(t)-e,Math.max(0,pe(t)-pe(e))+1}function di(e,t){switch(arguments.length){case 0:break;case 1:this.range(e);break;default:this.range(t).domain(e);break}return this}function mi(e){return function(){return e}}function pi(e){return+e}var Rr=[0,1];function ge(e){return e}function Bt(e,t){return(t-=e=+e)?function(n){return(n-e)/\nt}:mi(isNaN(t)?NaN:.5)}function gi(e,t){var n;return e>t&&(n=e,e=t,t=n),function(r){return Math.max(e,Math.min(t,r))}}function _i(e,t,n){var r=e[0],o=e[1],i=t[0],\na=t[1];return o<r?(r=Bt(o,r),i=n(a,i)):(r=Bt(r,o),i=n(i,a)),function(s){return i(r(s))}}function wi(e,t,n){var r=Math.min(e.length,t.length)-1,o=new Array(r),i=new Array(\nr),a=-1;for(e[r]<e[0]&&(e=e.slice().reverse(),t=t.slice().reverse());++a<r;)o[a]=Bt(e[a],e[a+1]),i[a]=n(t[a],t[a+1]);return function(s){var c=jn(e,s,1,r)-1;return i[c](\no[c](s))}}function bi(e,t){return t.domain(e.domain()).range(e.range()).interpolate(e.interpolate()).clamp(e.clamp()).unknown(e.unknown())}function yi(){var e=Rr,\nt=Rr,n=it,r,o,i,a=ge,s,c,u;function l(){var m=Math.min(e.length,t.length);return a!==ge&&(a=gi(e[0],e[m-1])),s=m>2?wi:_i,c=u=null,f}function f(m){return m==null||\nisNaN(m=+m)?i:(c||(c=s(e.map(r),t,n)))(r(a(m)))}return f.invert=function(m){return a(o((u||(u=s(t,e.map(r),F)))(m)))},f.domain=function(m){return arguments.length?\n(e=Array.from(m,pi),l()):e.slice()},f.range=function(m){return arguments.length?(t=Array.from(m),l()):t.slice()},f.rangeRound=function(m){return t=Array.from(m),\nn=vr,l()},f.clamp=function(m){return arguments.length?(a=m?!0:ge,l()):a!==ge},f.interpolate=function(m){return arguments.length?(n=m,l()):n},f.unknown=function(m){\nreturn arguments.length?(i=m,f):i},function(m,h){return r=m,o=h,l()}}function xi(){return yi()(ge,ge)}function vi(e,t,n,r){var o=Un(e,t,n),i;switch(r=Pe(r??",f"),\nr.type){case"s":{var a=Math.max(Math.abs(e),Math.abs(t));return r.precision==null&&!isNaN(i=Ir(o,a))&&(r.precision=i),zt(r,a)}case"":case"e":case"g":case"p":case"\\\nr":{r.precision==null&&!isNaN(i=Dr(o,Math.max(Math.abs(e),Math.abs(t))))&&(r.precision=i-(r.type==="e"));break}case"f":case"%":{r.precision==null&&!isNaN(i=Tr(o))&&\n(r.precision=i-(r.type==="%")*2);break}}return Wt(r)}function Mi(e){var t=e.domain;return e.ticks=function(n){var r=t();return Bn(r[0],r[r.length-1],n??10)},e.tickFormat=\nfunction(n,r){var o=t();return vi(o[0],o[o.length-1],n??10,r)},e.nice=function(n){n==null&&(n=10);var r=t(),o=0,i=r.length-1,a=r[o],s=r[i],c,u,l=10;for(s<a&&(u=\na,a=s,s=u,u=o,o=i,i=u);l-- >0;){if(u=Xe(a,s,n),u===c)return r[o]=a,r[i]=s,t(r);if(u>0)a=Math.floor(a/u)*u,s=Math.ceil(s/u)*u;else if(u<0)a=Math.ceil(a*u)/u,s=Math.\nfloor(s*u)/u;else break;c=u}return e},e}function ie(){var e=xi();return e.copy=function(){return bi(e,ie())},di.apply(e,arguments),Mi(e)}function lt(e){if(e.length===0)throw new Error("extent requires at least one data point");let t=e[0],n=e[0];for(let r=1;r<e.length;r++){if(Number.isNaN(e[r]))return[\nNumber.NaN,Number.NaN];e[r]>n&&(n=e[r]),e[r]<t&&(t=e[r])}return[t,n]}var Ua=607/128,Ka=Math.log(Math.sqrt(2*Math.PI));var ki=Math.sqrt(2*Math.PI);function Ni(e){let t=e,n=e;for(let r=1;r<30;r++)n*=e*e/(2*r+1),t+=n;return Math.round((.5+t/ki*Math.exp(-e*e/2))*1e4)/1e4}var Si=[];\nfor(let e=0;e<=3.09;e+=.01)Si.push(Ni(e));var Xa=2/Math.sqrt(Math.PI);var Ga=Math.sqrt(2*Math.PI);function Ce(e,t){return e.flatMap((n,r)=>r===0?n:[t,...n])}function Or(e,t,n,r=", "){let o=Ce(e.slice(0,t).map(n),r);return e.length>t?[...o,` and ${e.length-t}\\\n more`]:o}function ct(e){return e.map(t=>typeof t=="string"?t:"code"in t?t.code:t.strong).join("")}function Lr(e,t){let n=e.map((o,i)=>t.some(a=>a[i]?.some(s=>s!==""))),r=(o,i)=>n[i];return{columns:e.filter(r),rows:t.map(o=>o.filter(r))}}function Fr(e,t,n){let r=e.get(t);return r===void 0&&(r=n(),e.set(t,r)),r}function Vr(e,t){let n,r=Number.NEGATIVE_INFINITY;for(let o of e){let i=t(o);i>r&&([n,r]=[o,i])}return n}function Hr(e,t){return e.length>t?`${e.slice(0,t-1)}\\u2026`:e}var ft=e=>/^[\\da-f]{8,}$/.test(e)?e.slice(0,7):Hr(e,40);var jr="The newest baseline has no times, as is the case for a build.",_e=(e,t)=>e.findLast(([n])=>n<=t)?.[1],Wr=(e,t)=>e?(t-e)/Math.abs(e):void 0,ht=({better:e},t,n)=>n>\nt==(e==="lower")?"slower":"faster";function dt({repositoryUrl:e,commits:t},n,r){let o=r-n>1?`compare/${t[n]?.id}...`:"commit/";return e&&`${e}/${o}${t[r]?.id}`}\nvar we=e=>e?.time?new Date(1e3*e.time).toISOString().slice(0,10):"";function Ut({unit:e},t,n){let r=Wr(t,n);return Nn(t,n,e)+(r===void 0?"":` (${Sn(r)})`)}function Kt(e,t,n){let[r,o]=[t,n].map(a=>ft(e.commits[a]?.id??"")),i=dt(e,\nt,n);return n-t>1?[{code:`${r}..${o}`,url:i},` ${ee(n-t,"commit")}`]:[{code:o??"",url:i},` ${t===n?"measured again":e.commits[n]?.subject??""}`]}function $i({rocm:e,\ncards:t,accepted:n},r,o){let i=Object.entries({ROCm:e,Card:t}).flatMap(([a,s])=>{let[c,u]=[_e(s,r),_e(s,o)];return c&&c!==u?[[`${a} ${c} \\u2192 ${u}`]]:[]});return n.\nsome(a=>a>r&&a<=o)?[[{strong:"Accepted"}],...i]:i}function zr(e,t,n){let{commits:r,charts:o,rocm:i,accepted:a}=t,s=new Map,c=l=>Fr(s,l,()=>({from:Math.max(0,l-1),\nsteps:[]}));for(let l of[...a,...i.slice(1).map(([f])=>f)])c(l);for(let l of o)l.levels.forEach(({first:f,value:m},h)=>{let g=l.levels[h-1];if(!g)return;let _=c(\nf);_.from=Math.min(_.from,g.last),_.steps.push([...l.title,` ${Ut(l,g.value,m)}`])});let u=[...s].filter(([l])=>(r[l]??0)>=n).sort(([l],[f])=>f-l).map(([l,{from:f,\nsteps:m}])=>[Kt(e,r[f]??0,r[l]??0),[we(e.commits[r[l]??0])],m.length>0?Or(m,4,h=>h,"; "):["nothing"],Ce($i(t,l>0?f:-1,l),"; ")]);return Lr([{title:"Commits"},{title:"\\\nDate",numeric:!0},{title:"What stepped"},{title:"Also"}],u)}var mt=150,[be,ae]=[18,mt-24],Pi=66,Ci=150,Br=({head:e},t,n)=>ie([t-.5,e+.5],[Pi,n-8]);function qi(e){let[t,n]=e.length>0?lt(e):[0,0],r=Math.max(.08*(n-t),.05*Math.\nabs(n)-(n-t)/2)||1;return ie([t<0?t-r:Math.max(0,t-r),n+r],[ae,be]).clamp(!0)}var Xt=(e,t)=>[...new Set(e.map(Math.round))].map(n=>`M${n}${t}`).join("");function Ei(e){\nlet t=new Map;for(let{x:n,y:r}of e){let[o,i]=t.get(Math.round(n))??[r,r];t.set(Math.round(n),[Math.min(o,r),Math.max(i,r)])}return[...t].map(([n,[r,o]])=>`M${n}\\\n ${r.toFixed(1)}V${o.toFixed(1)}`).join("")}function Ai({commits:e,head:t},n,r){let[o=0]=r.domain(),i=[o-.5,...n.map(a=>e[a]??0),t+1];return i.flatMap((a,s)=>{let[\nc,u]=[(i[s-1]??a)+.5,a-.5];return u>c?`M${r(c).toFixed(1)} ${be}V${ae}H${r(u).toFixed(1)}V${be}`:[]}).join("")}function Ti({data:e,x:t}){let[[n=0,r=0],[o=0,i=0]]=[\nt.domain(),t.range()],a=Math.max(1,Math.floor((i-o)/Ci)),s=Array.from({length:a+1},(c,u)=>{let l=e.commits[Math.round(n+.5+(r-n-1)*u/a)];return we(l)||ft(l?.id??\n"")});return d(T,{children:s.map((c,u)=>c!==s[u-1]&&d("text",{x:o+(i-o)*u/a,y:mt-4,"text-anchor":u===0?"start":u===a?"end":"middle",children:c}))})}function Ur(e){\nlet{data:t,workload:n,chart:r,x:o}=e,[[i=0],[a=0,s=0]]=[o.domain(),o.range()],c=p=>n.commits[p]??0,u=p=>c(p)>i,l=p=>o(c(p)),f=new Set(r.outliers),m=[...r.values.\nkeys()].filter(p=>r.values[p]!==null&&u(p)),h=m.filter(p=>!f.has(p)),g=r.levels.filter(({last:p})=>u(p)),_=qi([...h.map(p=>r.values[p]??0),...g.flatMap(({band:p})=>p)]),\nw=p=>({x:l(p),y:_(r.values[p]??0)}),M=g.map(({first:p,last:y,value:P,band:[N,A]})=>{let[x,S]=[Math.max(a,o(c(p)-.5)),o(c(y)+.5)];return{level:`M${x} ${_(P)}H${S}`,\nband:`M${x} ${_(N)}H${S}V${_(A)}H${x}`}}),b=p=>p.slice(1).flatMap(([y])=>u(y)?o(c(y)-.5):[]);return d(T,{children:[d("path",{class:"gaps",d:Ai(n,m,o)}),_.ticks(\n3).map(p=>d("g",{transform:`translate(0 ${_(p)})`,children:[d("line",{class:"grid",x1:a,x2:s}),d("text",{x:a-6,dy:4,"text-anchor":"end",children:K(p,r.unit)})]})),\nd("path",{class:"band",d:M.map(({band:p})=>p).join("")}),d("path",{class:"rocm",d:Xt(b(n.rocm),` ${be}V${ae}`)}),d("path",{class:"cards",d:Xt(b(n.cards),` ${ae}\\\nv7`)}),d("path",{class:"accepted",d:Xt(n.accepted.filter(u).map(l),` ${ae-8}m-4 0 3 4 6-9`)}),d("path",{class:m.length>(s-a)/3?"dots dense":"dots",d:Ei(h.map(w))}),\nd("path",{class:"level-line",d:M.map(({level:p})=>p).join("")}),d("path",{class:"cross",d:m.flatMap(p=>f.has(p)?`M${l(p)} ${w(p).y}m-3-3 6 6m0-6-6 6`:[]).join("")}),\nr.levels.map(({first:p,value:y},P)=>{let N=r.levels[P-1];if(!N||!u(p))return null;let A=ht(r,N.value,y);return d("a",{class:`step-link ${A}`,href:dt(t,c(N.last),\nc(p)),tabindex:-1,children:d("path",{transform:`translate(${l(p)} 9)`,d:A==="slower"?"M0-7 7 5H-7Z":"M0 7 7-5H-7Z"})})}),d(Ti,{data:t,x:o})]})}var qe=({id:e})=>`workload=${e}`,Ii={ArrowLeft:-1,ArrowRight:1,Home:Number.NEGATIVE_INFINITY,End:Number.POSITIVE_INFINITY};function Di(e,{commits:t,rocm:n,cards:r,\naccepted:o},i){let a=t[i]??0,[s,c]=[_e(n,i),_e(r,i)],u=[we(e.commits[a]),s&&`ROCm ${s}`,c&&`card ${c}`,o.includes(i)&&"accepted"];return Ce([Kt(e,a-1,a),...u.flatMap(\nl=>l?[[l]]:[])]," \\xB7 ")}function Kr({values:e,outliers:t,unit:n},r){let o=e[r]??void 0;return o===void 0?"not measured":K(o,n)+(t.includes(r)?", disturbed":"")}\nfunction Xr({data:e,workload:t,last:n,address:r,live:o}){let{commits:i,head:a,charts:s}=t,{box:c,width:u}=Cn(),l=Math.max(i[0]??0,a+1-n),{x:f,plots:m,changes:h,\njobs:g}=Nt(()=>{let x=Br(t,l,u);return{x,plots:s.map(S=>d(Ur,{data:e,workload:t,chart:S,x})),changes:d(Ln,{table:zr(e,t,l),class:"changes stacked"}),jobs:[...i.\nkeys()].filter(S=>(i[S]??0)>=l)}},[e,t,l,u]),[_,w]=B(),M=x=>e.commits[i[x]??0]?.id,b=r.get("commit"),p=_??g.findLast(x=>M(x)===b)??g.at(-1),y=x=>{w(x),x!==void 0&&\nr.change({commit:M(x)},"replace")},P=x=>{let S=f.invert(x.clientX-x.currentTarget.getBoundingClientRect().left);return Vr(g,C=>-Math.abs((i[C]??0)-S))},N=x=>{let S=Ii[x.\nkey];S===void 0||p===void 0||x.altKey||(x.preventDefault(),y(g[Math.max(0,Math.min(g.length-1,g.indexOf(p)+S))]))},A=new Set(g.map(x=>i[x])).size;return d("arti\\\ncle",{id:qe(t),ref:c,children:[d("h2",{children:d(H,{phrase:t.title})}),d("p",{class:"note",children:`Measured at ${R(A)} of the last ${ee(a+1-l,"commit")}.`}),\ns.length===0&&d("p",{children:jr}),h,p!==void 0&&d(T,{children:[d("p",{class:"at-cursor",children:d(H,{phrase:Di(e,t,p)})}),s.map((x,S)=>d("figure",{children:[d(\n"figcaption",{children:[x.fullName?d("details",{children:[d("summary",{children:d(H,{phrase:x.title})}),d(Tn,{name:x.fullName,live:o})]}):d("b",{children:d(H,{phrase:x.\ntitle})}),d("span",{class:"number",children:Kr(x,p)})]}),d("div",{class:"scroll",role:"slider",tabIndex:0,"aria-label":`Commit in the chart of ${ct(x.title)}`,"\\\naria-valuemin":g[0],"aria-valuemax":g.at(-1),"aria-valuenow":p,"aria-valuetext":`${M(p)}: ${Kr(x,p)}`,onMouseMove:C=>w(P(C)),onMouseLeave:()=>w(void 0),onClick:C=>y(\nP(C)),onKeyDown:N,children:d("svg",{class:o?"chart trend":"chart trend fixed",viewBox:`0 0 ${u} ${mt}`,"aria-hidden":"true",children:[d("path",{class:"cursor",d:`\\\nM${f(i[p]??0)} ${be}V${ae}`}),m[S]]})})]}))]})]})}var Ri=25;function Oi({levels:e}){let t=ie([e[0]?.first??0,(e.at(-1)?.last??0)+1],[0,100]),n=ie(lt(e.flatMap(({band:o})=>o)),[19,1]),r=e.map(({first:o,last:i,value:a})=>`${t(\no)} ${n(a)}H${t(i+1)}`);return d("svg",{class:"sparkline",viewBox:"0 0 100 20","aria-hidden":"true",children:d("path",{d:`M${r.join("L")}`})})}function Li({workload:e,\nlast:t,address:n}){let{id:r,title:o,charts:i,commits:a,head:s}=e,[c]=i,u=c?.levels.filter(m=>(a[m.last]??0)>s-t)??[],[l,f]=[u[0],u.at(-1)];return d("tr",{children:[\nd("td",{"data-label":"Workload",children:d("a",{...Be(qe(e),()=>n.change({workload:r},"jump")),children:d(H,{phrase:o})})}),d("td",{"data-label":"Quantity",children:c&&\nd(H,{phrase:c.title})}),d("td",{class:"number","data-label":"Level",children:c&&l&&f?l===f?K(f.value,c.unit):d("b",{class:ht(c,l.value,f.value),children:Ut(c,l.\nvalue,f.value)}):"not measured"}),d("td",{children:f&&d(Oi,{levels:u})})]})}function Gr(e){let{workloads:t,last:n,address:r,live:o}=e,[i,a]=B(Ri),s=r.get("searc\\\nh")??"",c=An(t,s,({title:l})=>ct(l)),u=c.length-i;return d("section",{children:[d("div",{class:"bar",children:[d("h2",{children:"Workloads"}),d("output",{children:`${R(\nc.length)} of ${R(t.length)}`}),o&&d(En,{label:"Search workloads",query:s,onSearch:l=>r.change({search:l},"replace")})]}),d("table",{class:"overview stacked",children:[\nd("thead",{children:d("tr",{children:[d("th",{children:"Workload"}),d("th",{children:"Quantity"}),d("th",{class:"number",children:"Level"}),d("th",{})]})}),d("t\\\nbody",{children:c.slice(0,i).map(l=>d(Li,{workload:l,last:n,address:r}))})]}),o&&u>0&&d("button",{type:"button",class:"boxed more",onClick:()=>a(2*i),children:[\n"Show ",R(Math.min(i,u))," more"]})]})}var Fi=[30,100,300,1e3,3e3],Vi=4,Hi={dots:["M4 7h0m8 2h0","a job"],"level-line":["M0 8H16","its level"],band:["M0 3H16V13H0","noise"],"step-link slower":["M8 1 \\\n15 13H1Z","a step for the worse"],"step-link faster":["M8 15 15 3H1Z","for the better"],accepted:["M3 9l3 4 6-9","accepted"],rocm:["M8 0V16","another ROCm"],cards:[\n"M8 5v7","another card"],cross:["M5 5l6 6m0-6-6 6","disturbed"],gaps:["M2 0V16H14V0","not measured"]};function Yr({data:e,live:t}){let{workloads:n,commits:r,warnings:o}=e,\ni=$n(t),a=Fi.filter(f=>f<r.length),s=a.find(f=>`${f}`===i.get("last"))??r.length,c=n.find(({id:f})=>f===i.get("workload")),u=c?[c]:n.slice(0,Vi);ze(()=>{c&&requestAnimationFrame(\n()=>document.getElementById(qe(c))?.scrollIntoView())},[i.arrivals]);let l=f=>f<r.length?`the last ${R(f)}`:"all";return d(T,{children:[d("header",{class:"verdi\\\nct",children:[d("div",{class:"bar",children:[d("h1",{children:"Trends"}),t&&a.length>0&&d(qn,{label:"Commits",options:[...a,r.length].map(l),chosen:l(s),onChoose:f=>i.\nchange({last:a[f]?.toString()})})]}),d("p",{class:"facts",children:[`${ee(n.length,"workload")} over ${ee(r.length,"commit")}. `,"A kernel\'s time is per call, a\\\nfter warm-up."]}),d("p",{class:"note signs",children:Object.entries(Hi).map(([f,[m,h]])=>d("span",{children:[d("svg",{viewBox:"0 0 16 16","aria-hidden":"true",children:d(\n"path",{class:f,d:m})}),h]}))}),d(Fn,{remarks:o.map(f=>({level:"warn",phrase:[f]}))})]}),n.length>1&&d(Gr,{workloads:n,last:s,address:i,live:t}),u.map(f=>d(Xr,{\ndata:e,workload:f,last:s,address:i,live:t},f.id)),d("footer",{children:[!c&&n.length>u.length&&"Choose a workload in the table for its charts. ","Made by rocpro\\\nf-gate.",t?"":" Choosing a workload or a span of commits needs scripts."]})]})}fn(e=>d(Yr,{data:e,live:!0}));})();\n', "style": ':root{color-scheme:light dark;--page: #fff;--panel: #f6f8fa;--text: #1b2129;--muted: #59636e;--line: #d8dee4;--link: #0b5cc2;--slower: #b8440a;--faster: #0b5cc2;\n--unsure: #7d5c00;--neutral: #6b7785;--new: #7d3bc4;--copy: #16795b;--idle: #fbeec1;--mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace}\n@media(prefers-color-scheme:dark){:root{--page: #0f1319;--panel: #181e27;--text: #e4e9ef;--muted: #9aa5b1;--line: #303a46;--link: #6fb1ff;--slower: #ff9557;--faster:\n#6fb1ff;--unsure: #e6c34f;--neutral: #93a0ae;--new: #c79bff;--copy: #4cc79e;--idle: #4a3f16}}*{box-sizing:border-box}body{margin:0;background:var(--page);color:var(--text);\nfont:15px/1.45 system-ui,sans-serif}main{max-width:1120px;margin:auto;padding:20px 16px}article+article,nav+article{margin-top:48px}section{margin-top:28px}footer{\nmargin-top:32px}h1{margin:0;font-size:26px;line-height:1.2}h2{margin:0;font-size:18px}h3{margin:14px 0 4px;font-size:14px}a{color:var(--link)}code,pre{font:13px\n/ 1.4 var(--mono);overflow-wrap:anywhere}pre{margin:8px 0;max-height:24em;overflow:auto;white-space:pre-wrap}summary{margin:10px 0 4px;font-size:14px;font-weight:600;\ncursor:pointer}button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;text-align:inherit;cursor:pointer}input,select,.boxed{padding:4px\n8px;border:1px solid var(--line);border-radius:6px;background:var(--panel)}input{width:18em;max-width:100%}:focus-visible{border-radius:3px;outline:3px solid var(--text);\noutline-offset:2px}.named{display:flex;gap:12px;align-items:baseline;justify-content:space-between}.named .boxed{flex:none;background:var(--page);font-size:13px}\n.more{margin-top:10px}.note,footer,output,small{color:var(--muted);font-size:13px;font-weight:400}.note{margin:6px 0;overflow-wrap:anywhere}.scroll{overflow-x:auto}\n.bar{display:flex;flex-wrap:wrap;gap:8px 16px;align-items:baseline;margin-bottom:8px;font-size:14px}.bar h2{margin-right:auto}.slower,.fail{color:var(--slower)}\n.faster{color:var(--faster)}.unsure,.warn{color:var(--unsure)}.unchanged,.unjudged,.info,.zero{color:var(--muted)}.verdict{padding:16px 20px;border-left:6px solid\nvar(--neutral);border-radius:8px;background:var(--panel);overflow-wrap:anywhere}.verdict.regression,.verdict.error{border-color:var(--slower)}.verdict.inconclusive,\n.verdict.accepted{border-color:var(--unsure)}.verdict.pass{border-color:var(--faster)}.facts{margin:6px 0}.remarks{margin:10px 0;padding:0;font-size:14px;list-style:none;\noverflow-wrap:anywhere}.remarks li{margin:4px 0}.level{padding:0 6px;border:1px solid;border-radius:9px;font-size:12px}table{width:100%;margin:6px 0;border-collapse:collapse;font-size:14px}th,td{padding:5px 8px;border-bottom:1px solid var(--line);text-align:left;vertical-align:baseline}\nth{color:var(--muted);font-size:13px;font-weight:600;white-space:nowrap}.number,.figures :where(th+th,td+td){font-variant-numeric:tabular-nums;text-align:right;\nwhite-space:nowrap}.prose{width:40%}.measurement,.amounts{width:auto;min-width:50%}.measurement td{overflow-wrap:anywhere}.measurement :where(td:first-child){color:var(--muted);\noverflow-wrap:normal}.counter{font:12px var(--mono);font-weight:inherit;overflow-wrap:anywhere}.notable{font-weight:700}th[aria-sort]{color:var(--text)}th[aria-sort=descending]\nbutton:after{content:" \\2193"}th[aria-sort=ascending] button:after{content:" \\2191"}.kernels .wide{white-space:nowrap}.opener{display:flex;gap:6px;align-items:baseline;\ncolor:var(--link);text-decoration:none}.opener:before{content:"\\25b8";color:var(--muted)}.share span{display:block;min-width:72px;background:linear-gradient(to left,var(--line)\ncalc(100% * var(--share) / var(--largest-share)),transparent 0)}.detail{display:none}.kernels>:is(.open,:target){background:var(--panel);.opener:before{content:"\\\n\\25be"}.detail{display:table-row}}.kernels :where(tr:has(+.why) td){border-bottom:0}.why td{padding-top:0}.why .remarks,.why li{margin:0;font-size:13px}.diff{padding:6px\n0;border:1px solid var(--line);background:var(--page)}.diff span{display:block;padding:0 8px 0 calc(8px + 4ch);text-indent:-4ch}.added{background:color-mix(in srgb,var(--copy)\n18%,transparent)}.taken{background:color-mix(in srgb,var(--slower) 18%,transparent)}.hunk{color:var(--muted)}.kernel{width:0;min-width:100%;padding-bottom:8px}.kernel\ntable{font-size:13px}.kernel td,.kernel th{padding:2px 6px}.kernel :where(td:first-child){min-width:9em}.kernel .scroll{margin-top:8px}.listing{max-height:none;\nwhite-space:pre}.full-name{max-height:7.4em;color:var(--muted)}.panels{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:0 32px}.chart{display:block;width:100%}.chart.small{max-width:440px}.chart.fixed{min-width:760px}.chart text{fill:var(--muted);font-size:12px}.small text{font-size:11px}\n.grid,.frame{fill:none;stroke:var(--line)}.roofline .grid{opacity:.6}.attainable{fill:var(--panel)}.ceiling line{stroke:var(--text);stroke-width:1.5}.ceiling{color:var(--text)}\n:is(.point,.label):not(.slower,.faster,.unsure){color:var(--neutral)}:is(.ceiling,.label) text{fill:currentColor;stroke:var(--panel);stroke-width:3;font-family:var(--mono);\npaint-order:stroke}.leader{stroke:currentColor;stroke-dasharray:2 2;pointer-events:none}.focus{fill:transparent}.label:focus-visible{outline:0;.focus{stroke:var(--text);\nstroke-width:3}}.key{display:flex;flex-wrap:wrap;gap:2px 6ch;margin:4px 0;padding-left:4ch;font:13px var(--mono)}.key a{color:inherit}.mark *{fill:currentColor;\nfill-opacity:.85;stroke:var(--page);vector-effect:non-scaling-stroke}.pointed .mark *{stroke:var(--text);stroke-width:2}.arrow{fill:none;stroke:currentColor;stroke-width:1.6;\npointer-events:all}.readout{min-height:1.5em;margin:4px 0;font:13px / 1.4 var(--mono);overflow-wrap:anywhere}.legend b{margin-right:6px}.dot{stroke:var(--neutral);\nstroke-width:1.5}.dot.before{fill:var(--panel)}.dot.after{fill:var(--text);fill-opacity:.75;stroke:none}.history polyline,.cross{fill:none;stroke:var(--neutral);\nstroke-width:1.5}.step{stroke:var(--text);stroke-dasharray:3 3}.gauges{display:grid;grid-template-columns:auto 1fr auto;gap:4px 10px;align-items:center;font-size:13px}\n.gauge{display:contents}.nearest{font-weight:700}.track{display:grid;gap:1px;height:14px;background:var(--line)}.track i{background:var(--text)}.track .before{background:var(--neutral);\nopacity:.7}.signs{display:flex;flex-wrap:wrap;gap:2px 16px}.signs svg{width:16px;margin-right:4px;vertical-align:middle}@media(max-width:860px){.wide,.judged .share{display:none}.panels{grid-template-columns:minmax(0,1fr)}}@media(max-width:600px){main{padding:10px}h1{font-size:21px}\nth,td{padding:5px 4px}input,.bar h2{flex:1 0 60%}.verdict{padding:12px}.kernels,.kernels code{font-size:12px}.share span{min-width:44px}.kernels .number{white-space:normal}\n.kernel .figures :is(td,th){min-width:0;padding:2px 3px;font-size:12px}.gauge small,.figures small{display:block}.measurement th{white-space:normal}.stacked thead{\ndisplay:none}.stacked tr{display:flex;flex-wrap:wrap;gap:2px 16px;padding:8px 0;border-top:1px solid var(--line)}.stacked.stacked td{padding:0;border:0;text-align:left}\n.stacked td:first-child,.stacked td.prose{width:100%}.stacked td:empty{display:none}.stacked td:before{display:block;content:attr(data-label);color:var(--muted);\nfont-size:12px}}article{margin-top:36px}.bar h1{margin-right:auto}h2{overflow-wrap:anywhere}h2 code{font-size:inherit}figure{margin:12px 0 0}figcaption{display:flex;gap:12px;align-items:baseline;\njustify-content:space-between;font-size:14px}figcaption summary{margin:0}figcaption code{font-weight:600}.at-cursor{position:sticky;top:0;min-height:calc(1lh + 13px);\nmargin:12px 0 0;padding:6px 0;border-bottom:1px solid var(--line);background:var(--page);font-size:14px;overflow-wrap:anywhere}[role=slider]{scroll-margin-top:100px}\n:is(.changes,.overview) td{overflow-wrap:anywhere}.sparkline{width:100px;fill:none;stroke:var(--text);stroke-width:1.5;vertical-align:middle}.gaps{fill:var(--neutral);\nopacity:.16}.band{fill:var(--link);opacity:.2}.level-line{stroke:var(--link);stroke-width:1.5}.dots{stroke:var(--text);stroke-width:4;stroke-linecap:round;opacity:.8}\n.dots.dense{stroke-width:1.5;opacity:.45}.rocm{stroke:var(--unsure);stroke-width:1.5;stroke-dasharray:4 3}.cards,.cursor{stroke:var(--neutral)}.accepted{fill:none;\nstroke:var(--unsure);stroke-width:2}.step-link{fill:currentColor}@media(max-width:600px){table.stacked td:before{display:none}.at-cursor{min-height:calc(3lh + 13px)}}\n', "scriptHash": "sha256-yiPAAH04Fu8N0hjPmIJ9WEqSrEKT00R6dtO7pqfR5Fg=" };

// src/report/trend/pack.ts
var ID_LENGTH = 12;
var rounded = (value) => Number(value.toPrecision(6));
function changesOf(jobs, field) {
  const changes = [];
  jobs.forEach((job, place) => {
    const value = job[field];
    if (value !== void 0 && value !== changes.at(-1)?.[1]) changes.push([place, value]);
  });
  return changes;
}
function chartOf(quantity, title, jobs) {
  const { kind, name, better, points } = quantity;
  const values = Array(jobs).fill(null);
  const [levels, outliers] = [[], []];
  for (const { job, value, level, band, step, outlier } of points) {
    values[job] = rounded(value);
    const current = levels.at(-1);
    if (outlier) outliers.push(job);
    else if (current && !step) current.last = job;
    else levels.push({ first: job, last: job, value: rounded(level), band: [rounded(band[0]), rounded(band[1])] });
  }
  const fullName = kind === "kernel" && plainText(title) !== name ? name : void 0;
  return { title, fullName, unit: unitOf(quantity), better, values, outliers, levels };
}
function packTrends({ repositoryUrl, commits, workloads, warnings }) {
  const headings = workloadTitles(workloads);
  const pack = ({ jobs, head, quantities }, place) => {
    const title = headings[place] ?? [];
    const titles = quantityTitles(quantities);
    return {
      id: shortDigest(plainText(title)),
      title,
      commits: jobs.map(({ commit }) => commit),
      head,
      rocm: changesOf(jobs, "rocm"),
      cards: changesOf(jobs, "card"),
      accepted: jobs.flatMap(({ accepted }, place2) => accepted ? place2 : []),
      charts: quantities.map((quantity, place2) => chartOf(quantity, titles[place2] ?? [], jobs.length))
    };
  };
  return {
    repositoryUrl,
    commits: commits.map(({ id, time, subject }) => ({
      id: id.slice(0, ID_LENGTH),
      time,
      subject: subject && oneLine(clip(subject, 100))
    })),
    workloads: workloads.map(pack),
    warnings: warnings.map((warning) => clip(warning, 1e3))
  };
}

// src/report/trend/changes.ts
function levelChange({ unit }, before, after) {
  const change = changeOf(before, after);
  return formatPair(before, after, unit) + (change === void 0 ? "" : ` (${formatChange(change)})`);
}
function rangePhrase(data, after, upTo) {
  const [first, last] = [after, upTo].map((place) => shortCommit(data.commits[place]?.id ?? ""));
  const url = rangeUrl(data, after, upTo);
  if (upTo - after > 1) return [{ code: `${first}..${last}`, url }, ` ${plural(upTo - after, "commit")}`];
  return [{ code: last ?? "", url }, ` ${after === upTo ? "measured again" : data.commits[upTo]?.subject ?? ""}`];
}
function circumstances({ rocm, cards, accepted }, from, to) {
  const moved = Object.entries({ ROCm: rocm, Card: cards }).flatMap(([what, changes]) => {
    const [was, now] = [valueAt(changes, from), valueAt(changes, to)];
    return was && was !== now ? [[`${what} ${was} \u2192 ${now}`]] : [];
  });
  return accepted.some((job) => job > from && job <= to) ? [[{ strong: "Accepted" }], ...moved] : moved;
}
function changesTable(data, workload, start) {
  const { commits, charts, rocm, accepted } = workload;
  const changes = /* @__PURE__ */ new Map();
  const changeAt = (job) => entry(changes, job, () => ({ from: Math.max(0, job - 1), steps: [] }));
  for (const job of [...accepted, ...rocm.slice(1).map(([job2]) => job2)]) changeAt(job);
  for (const chart of charts) {
    chart.levels.forEach(({ first, value }, place) => {
      const before = chart.levels[place - 1];
      if (!before) return;
      const change = changeAt(first);
      change.from = Math.min(change.from, before.last);
      change.steps.push([...chart.title, ` ${levelChange(chart, before.value, value)}`]);
    });
  }
  const rows = [...changes].filter(([job]) => (commits[job] ?? 0) >= start).sort(([a2], [b]) => b - a2).map(([job, { from, steps }]) => [
    rangePhrase(data, commits[from] ?? 0, commits[job] ?? 0),
    [dayOf(data.commits[commits[job] ?? 0])],
    steps.length > 0 ? firstFew(steps, 4, (step) => step, "; ") : ["nothing"],
    joinPhrases(circumstances(workload, job > 0 ? from : -1, job), "; ")
  ]);
  return tableOf(
    [{ title: "Commits" }, { title: "Date", numeric: true }, { title: "What stepped" }, { title: "Also" }],
    rows
  );
}

// src/report/trend/plot.tsx
var HEIGHT = 150;
var [TOP, BOTTOM] = [18, HEIGHT - 24];
var LEFT = 66;
var DATE_WIDTH = 150;
var commitScale = ({ head }, from, width) => linear([from - 0.5, head + 0.5], [LEFT, width - 8]);
function valueScale(values) {
  const [low, high] = values.length > 0 ? extent(values) : [0, 0];
  const margin = Math.max(0.08 * (high - low), 0.05 * Math.abs(high) - (high - low) / 2) || 1;
  return linear([low < 0 ? low - margin : Math.max(0, low - margin), high + margin], [BOTTOM, TOP]).clamp(true);
}
var marks = (positions, shape) => [...new Set(positions.map(Math.round))].map((left) => `M${left}${shape}`).join("");
function dots(points) {
  const columns = /* @__PURE__ */ new Map();
  for (const { x, y } of points) {
    const [top, bottom] = columns.get(Math.round(x)) ?? [y, y];
    columns.set(Math.round(x), [Math.min(top, y), Math.max(bottom, y)]);
  }
  return [...columns].map(([x, [top, bottom]]) => `M${x} ${top.toFixed(1)}V${bottom.toFixed(1)}`).join("");
}
function gaps({ commits, head }, jobs, x) {
  const [start = 0] = x.domain();
  const measured = [start - 0.5, ...jobs.map((job) => commits[job] ?? 0), head + 1];
  return measured.flatMap((commit, place) => {
    const [left, right] = [(measured[place - 1] ?? commit) + 0.5, commit - 0.5];
    return right > left ? `M${x(left).toFixed(1)} ${TOP}V${BOTTOM}H${x(right).toFixed(1)}V${TOP}` : [];
  }).join("");
}
function Dates({ data, x }) {
  const [[start = 0, end = 0], [left = 0, right = 0]] = [x.domain(), x.range()];
  const count = Math.max(1, Math.floor((right - left) / DATE_WIDTH));
  const labels = Array.from({ length: count + 1 }, (_, tick) => {
    const commit = data.commits[Math.round(start + 0.5 + (end - start - 1) * tick / count)];
    return dayOf(commit) || shortCommit(commit?.id ?? "");
  });
  return /* @__PURE__ */ a($, { children: labels.map(
    (label, tick) => label !== labels[tick - 1] && /* @__PURE__ */ a(
      "text",
      {
        x: left + (right - left) * tick / count,
        y: HEIGHT - 4,
        "text-anchor": tick === 0 ? "start" : tick === count ? "end" : "middle",
        children: label
      }
    )
  ) });
}
function Plot(props) {
  const { data, workload, chart, x } = props;
  const [[start = 0], [left = 0, right = 0]] = [x.domain(), x.range()];
  const commitOf = (job) => workload.commits[job] ?? 0;
  const inView = (job) => commitOf(job) > start;
  const at = (job) => x(commitOf(job));
  const outliers = new Set(chart.outliers);
  const jobs = [...chart.values.keys()].filter((job) => chart.values[job] !== null && inView(job));
  const trusted = jobs.filter((job) => !outliers.has(job));
  const levels = chart.levels.filter(({ last }) => inView(last));
  const y = valueScale([...trusted.map((job) => chart.values[job] ?? 0), ...levels.flatMap(({ band }) => band)]);
  const pointOf = (job) => ({ x: at(job), y: y(chart.values[job] ?? 0) });
  const spans = levels.map(({ first, last, value, band: [low, high] }) => {
    const [from, to] = [Math.max(left, x(commitOf(first) - 0.5)), x(commitOf(last) + 0.5)];
    return { level: `M${from} ${y(value)}H${to}`, band: `M${from} ${y(low)}H${to}V${y(high)}H${from}` };
  });
  const changes = (list) => list.slice(1).flatMap(([job]) => inView(job) ? x(commitOf(job) - 0.5) : []);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("path", { class: "gaps", d: gaps(workload, jobs, x) }),
    y.ticks(3).map((tick) => /* @__PURE__ */ a("g", { transform: `translate(0 ${y(tick)})`, children: [
      /* @__PURE__ */ a("line", { class: "grid", x1: left, x2: right }),
      /* @__PURE__ */ a("text", { x: left - 6, dy: 4, "text-anchor": "end", children: formatValue(tick, chart.unit) })
    ] })),
    /* @__PURE__ */ a("path", { class: "band", d: spans.map(({ band }) => band).join("") }),
    /* @__PURE__ */ a("path", { class: "rocm", d: marks(changes(workload.rocm), ` ${TOP}V${BOTTOM}`) }),
    /* @__PURE__ */ a("path", { class: "cards", d: marks(changes(workload.cards), ` ${BOTTOM}v7`) }),
    /* @__PURE__ */ a("path", { class: "accepted", d: marks(workload.accepted.filter(inView).map(at), ` ${BOTTOM - 8}m-4 0 3 4 6-9`) }),
    /* @__PURE__ */ a("path", { class: jobs.length > (right - left) / 3 ? "dots dense" : "dots", d: dots(trusted.map(pointOf)) }),
    /* @__PURE__ */ a("path", { class: "level-line", d: spans.map(({ level }) => level).join("") }),
    /* @__PURE__ */ a(
      "path",
      {
        class: "cross",
        d: jobs.flatMap((job) => outliers.has(job) ? `M${at(job)} ${pointOf(job).y}m-3-3 6 6m0-6-6 6` : []).join("")
      }
    ),
    chart.levels.map(({ first, value }, place) => {
      const before = chart.levels[place - 1];
      if (!before || !inView(first)) return null;
      const direction = directionOf(chart, before.value, value);
      return /* @__PURE__ */ a(
        "a",
        {
          class: `step-link ${direction}`,
          href: rangeUrl(data, commitOf(before.last), commitOf(first)),
          tabindex: -1,
          children: /* @__PURE__ */ a(
            "path",
            {
              transform: `translate(${at(first)} 9)`,
              d: direction === "slower" ? "M0-7 7 5H-7Z" : "M0 7 7-5H-7Z"
            }
          )
        }
      );
    }),
    /* @__PURE__ */ a(Dates, { data, x })
  ] });
}

// src/report/trend/workload.tsx
var workloadAnchor = ({ id }) => `workload=${id}`;
var KEY_STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: Number.NEGATIVE_INFINITY,
  End: Number.POSITIVE_INFINITY
};
function jobPhrase(data, { commits, rocm, cards, accepted }, job) {
  const commit = commits[job] ?? 0;
  const [version, card] = [valueAt(rocm, job), valueAt(cards, job)];
  const facts = [
    dayOf(data.commits[commit]),
    version && `ROCm ${version}`,
    card && `card ${card}`,
    accepted.includes(job) && "accepted"
  ];
  return joinPhrases(
    [rangePhrase(data, commit - 1, commit), ...facts.flatMap((fact) => fact ? [[fact]] : [])],
    " \xB7 "
  );
}
function reading({ values, outliers, unit }, job) {
  const value = values[job] ?? void 0;
  if (value === void 0) return "not measured";
  return formatValue(value, unit) + (outliers.includes(job) ? ", disturbed" : "");
}
function Workload({ data, workload, last, address, live }) {
  const { commits, head, charts } = workload;
  const { box, width } = useWidth();
  const start = Math.max(commits[0] ?? 0, head + 1 - last);
  const { x, plots, changes, jobs } = A(() => {
    const x2 = commitScale(workload, start, width);
    return {
      x: x2,
      plots: charts.map((chart) => /* @__PURE__ */ a(Plot, { data, workload, chart, x: x2 })),
      changes: /* @__PURE__ */ a(WordTable, { table: changesTable(data, workload, start), class: "changes stacked" }),
      jobs: [...commits.keys()].filter((job) => (commits[job] ?? 0) >= start)
    };
  }, [data, workload, start, width]);
  const [hovered, setHovered] = s();
  const idAt = (job) => data.commits[commits[job] ?? 0]?.id;
  const pinned = address.get("commit");
  const cursor = hovered ?? jobs.findLast((job) => idAt(job) === pinned) ?? jobs.at(-1);
  const pin = (job) => {
    setHovered(job);
    if (job !== void 0) address.change({ commit: idAt(job) }, "replace");
  };
  const under = (event) => {
    const commit = x.invert(event.clientX - event.currentTarget.getBoundingClientRect().left);
    return maxBy(jobs, (job) => -Math.abs((commits[job] ?? 0) - commit));
  };
  const onKeyDown = (event) => {
    const step = KEY_STEPS[event.key];
    if (step === void 0 || cursor === void 0 || event.altKey) return;
    event.preventDefault();
    pin(jobs[Math.max(0, Math.min(jobs.length - 1, jobs.indexOf(cursor) + step))]);
  };
  const measured = new Set(jobs.map((job) => commits[job])).size;
  return /* @__PURE__ */ a("article", { id: workloadAnchor(workload), ref: box, children: [
    /* @__PURE__ */ a("h2", { children: /* @__PURE__ */ a(Words, { phrase: workload.title }) }),
    /* @__PURE__ */ a("p", { class: "note", children: `Measured at ${formatInteger(measured)} of the last ${plural(head + 1 - start, "commit")}.` }),
    charts.length === 0 && /* @__PURE__ */ a("p", { children: UNTIMED }),
    changes,
    cursor !== void 0 && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a("p", { class: "at-cursor", children: /* @__PURE__ */ a(Words, { phrase: jobPhrase(data, workload, cursor) }) }),
      charts.map((chart, place) => /* @__PURE__ */ a("figure", { children: [
        /* @__PURE__ */ a("figcaption", { children: [
          chart.fullName ? /* @__PURE__ */ a("details", { children: [
            /* @__PURE__ */ a("summary", { children: /* @__PURE__ */ a(Words, { phrase: chart.title }) }),
            /* @__PURE__ */ a(FullName, { name: chart.fullName, live })
          ] }) : /* @__PURE__ */ a("b", { children: /* @__PURE__ */ a(Words, { phrase: chart.title }) }),
          /* @__PURE__ */ a("span", { class: "number", children: reading(chart, cursor) })
        ] }),
        /* @__PURE__ */ a(
          "div",
          {
            class: "scroll",
            role: "slider",
            tabIndex: 0,
            "aria-label": `Commit in the chart of ${plainText(chart.title)}`,
            "aria-valuemin": jobs[0],
            "aria-valuemax": jobs.at(-1),
            "aria-valuenow": cursor,
            "aria-valuetext": `${idAt(cursor)}: ${reading(chart, cursor)}`,
            onMouseMove: (event) => setHovered(under(event)),
            onMouseLeave: () => setHovered(void 0),
            onClick: (event) => pin(under(event)),
            onKeyDown,
            children: /* @__PURE__ */ a(
              "svg",
              {
                class: live ? "chart trend" : "chart trend fixed",
                viewBox: `0 0 ${width} ${HEIGHT}`,
                "aria-hidden": "true",
                children: [
                  /* @__PURE__ */ a("path", { class: "cursor", d: `M${x(commits[cursor] ?? 0)} ${TOP}V${BOTTOM}` }),
                  plots[place]
                ]
              }
            )
          }
        )
      ] }))
    ] })
  ] });
}

// src/report/trend/overview.tsx
var PAGE_ROWS = 25;
function Sparkline({ levels }) {
  const x = linear([levels[0]?.first ?? 0, (levels.at(-1)?.last ?? 0) + 1], [0, 100]);
  const y = linear(extent(levels.flatMap(({ band }) => band)), [19, 1]);
  const corners = levels.map(({ first, last, value }) => `${x(first)} ${y(value)}H${x(last + 1)}`);
  return /* @__PURE__ */ a("svg", { class: "sparkline", viewBox: "0 0 100 20", "aria-hidden": "true", children: /* @__PURE__ */ a("path", { d: `M${corners.join("L")}` }) });
}
function Row({ workload, last, address }) {
  const { id, title, charts, commits, head } = workload;
  const [chart] = charts;
  const levels = chart?.levels.filter((level) => (commits[level.last] ?? 0) > head - last) ?? [];
  const [then, now] = [levels[0], levels.at(-1)];
  return /* @__PURE__ */ a("tr", { children: [
    /* @__PURE__ */ a("td", { "data-label": "Workload", children: /* @__PURE__ */ a("a", { ...linkTo(workloadAnchor(workload), () => address.change({ workload: id }, "jump")), children: /* @__PURE__ */ a(Words, { phrase: title }) }) }),
    /* @__PURE__ */ a("td", { "data-label": "Quantity", children: chart && /* @__PURE__ */ a(Words, { phrase: chart.title }) }),
    /* @__PURE__ */ a("td", { class: "number", "data-label": "Level", children: !(chart && then && now) ? "not measured" : then === now ? formatValue(now.value, chart.unit) : /* @__PURE__ */ a("b", { class: directionOf(chart, then.value, now.value), children: levelChange(chart, then.value, now.value) }) }),
    /* @__PURE__ */ a("td", { children: now && /* @__PURE__ */ a(Sparkline, { levels }) })
  ] });
}
function Overview(props) {
  const { workloads, last, address, live } = props;
  const [limit, setLimit] = s(PAGE_ROWS);
  const query = address.get("search") ?? "";
  const found = matching(workloads, query, ({ title }) => plainText(title));
  const rest = found.length - limit;
  return /* @__PURE__ */ a("section", { children: [
    /* @__PURE__ */ a("div", { class: "bar", children: [
      /* @__PURE__ */ a("h2", { children: "Workloads" }),
      /* @__PURE__ */ a("output", { children: `${formatInteger(found.length)} of ${formatInteger(workloads.length)}` }),
      live && /* @__PURE__ */ a(Search, { label: "Search workloads", query, onSearch: (search) => address.change({ search }, "replace") })
    ] }),
    /* @__PURE__ */ a("table", { class: "overview stacked", children: [
      /* @__PURE__ */ a("thead", { children: /* @__PURE__ */ a("tr", { children: [
        /* @__PURE__ */ a("th", { children: "Workload" }),
        /* @__PURE__ */ a("th", { children: "Quantity" }),
        /* @__PURE__ */ a("th", { class: "number", children: "Level" }),
        /* @__PURE__ */ a("th", {})
      ] }) }),
      /* @__PURE__ */ a("tbody", { children: found.slice(0, limit).map((workload) => /* @__PURE__ */ a(Row, { workload, last, address })) })
    ] }),
    live && rest > 0 && /* @__PURE__ */ a("button", { type: "button", class: "boxed more", onClick: () => setLimit(2 * limit), children: [
      "Show ",
      formatInteger(Math.min(limit, rest)),
      " more"
    ] })
  ] });
}

// src/report/trend/page.tsx
var SPANS = [30, 100, 300, 1e3, 3e3];
var OPEN_WORKLOADS = 4;
var LEGEND = {
  dots: ["M4 7h0m8 2h0", "a job"],
  "level-line": ["M0 8H16", "its level"],
  band: ["M0 3H16V13H0", "noise"],
  "step-link slower": ["M8 1 15 13H1Z", "a step for the worse"],
  "step-link faster": ["M8 15 15 3H1Z", "for the better"],
  accepted: ["M3 9l3 4 6-9", "accepted"],
  rocm: ["M8 0V16", "another ROCm"],
  cards: ["M8 5v7", "another card"],
  cross: ["M5 5l6 6m0-6-6 6", "disturbed"],
  gaps: ["M2 0V16H14V0", "not measured"]
};
function TrendPage({ data, live }) {
  const { workloads, commits, warnings } = data;
  const address = useAddress(live);
  const spans = SPANS.filter((span) => span < commits.length);
  const last = spans.find((span) => `${span}` === address.get("last")) ?? commits.length;
  const chosen = workloads.find(({ id }) => id === address.get("workload"));
  const shown = chosen ? [chosen] : workloads.slice(0, OPEN_WORKLOADS);
  d(() => {
    if (chosen) requestAnimationFrame(() => document.getElementById(workloadAnchor(chosen))?.scrollIntoView());
  }, [address.arrivals]);
  const spanLabel = (span) => span < commits.length ? `the last ${formatInteger(span)}` : "all";
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("header", { class: "verdict", children: [
      /* @__PURE__ */ a("div", { class: "bar", children: [
        /* @__PURE__ */ a("h1", { children: "Trends" }),
        live && spans.length > 0 && /* @__PURE__ */ a(
          Choice,
          {
            label: "Commits",
            options: [...spans, commits.length].map(spanLabel),
            chosen: spanLabel(last),
            onChoose: (place) => address.change({ last: spans[place]?.toString() })
          }
        )
      ] }),
      /* @__PURE__ */ a("p", { class: "facts", children: [
        `${plural(workloads.length, "workload")} over ${plural(commits.length, "commit")}. `,
        "A kernel's time is per call, after warm-up."
      ] }),
      /* @__PURE__ */ a("p", { class: "note signs", children: Object.entries(LEGEND).map(([name, [shape, meaning]]) => /* @__PURE__ */ a("span", { children: [
        /* @__PURE__ */ a("svg", { viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ a("path", { class: name, d: shape }) }),
        meaning
      ] })) }),
      /* @__PURE__ */ a(Remarks, { remarks: warnings.map((warning) => ({ level: "warn", phrase: [warning] })) })
    ] }),
    workloads.length > 1 && /* @__PURE__ */ a(Overview, { workloads, last, address, live }),
    shown.map((workload) => /* @__PURE__ */ a(Workload, { data, workload, last, address, live }, workload.id)),
    /* @__PURE__ */ a("footer", { children: [
      !chosen && workloads.length > shown.length && "Choose a workload in the table for its charts. ",
      "Made by rocprof-gate.",
      live ? "" : " Choosing a workload or a span of commits needs scripts."
    ] })
  ] });
}

// src/report/trend/html.ts
function trendHtml(trends) {
  const data = packTrends(trends);
  return htmlDocument(main_browser_default, ["Trends"], k(TrendPage, { data, live: false }), data);
}
export {
  trendHtml
};
