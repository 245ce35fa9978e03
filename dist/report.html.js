import { createRequire as createBundleRequire } from 'node:module';
const require = createBundleRequire(import.meta.url);
import {
  counterColumns,
  flagsOf
} from "./report.counter-columns.shared.js";
import {
  $,
  A,
  Choice,
  FullName,
  Remarks,
  ScopeContext,
  Search,
  WordTable,
  Words,
  a,
  d,
  htmlDocument,
  k,
  kernelLink,
  linear,
  log,
  matching,
  s,
  setOpen,
  useAddress,
  useScope,
  useWidth
} from "./report.page.address.shared.js";
import {
  table
} from "./report.table.shared.js";
import {
  summaryDigest,
  usageTables
} from "./report.wording.summary.shared.js";
import {
  BORROWED_MARK,
  BORROWED_NOTE,
  INTERVAL_NOTE,
  changePhrase,
  codeTables,
  findingPhrase,
  levelOf,
  meanNs,
  nearestRoof,
  resultDigests,
  roofLabel,
  roofNotes,
  timesOf
} from "./report.wording.base.shared.js";
import "./compare.base-evidence.shared.js";
import {
  factsOf,
  kernelAnchor,
  kernelId
} from "./report.wording.digest.shared.js";
import "./report.names.distinct.shared.js";
import {
  deviceLabel,
  joinPhrases,
  plainText,
  shortCommit,
  tableOf
} from "./report.phrase.shared.js";
import {
  formatChange,
  formatFraction,
  formatInteger,
  formatPair,
  formatValue,
  plural
} from "./report.numbers.shared.js";
import "./metrics.code.shared.js";
import "./profile.names.shared.js";
import {
  isBuild
} from "./hardware.device.shared.js";
import "./digest.shared.js";
import {
  clip,
  terminalSafe
} from "./report.escape.shared.js";
import {
  MEMORY_LEVELS,
  METRICS,
  describeQuantity
} from "./metrics.catalog.shared.js";
import {
  entry,
  groupBy,
  maxBy,
  sumBy
} from "./collections.shared.js";
import "./valibot.dist.index.shared.js";
import "./errors.shared.js";
import "./runtime.shared.js";

// src/report/page/main.browser.tsx?inline
var main_browser_default = { "script": '"use strict";(()=>{var S,jn,Ti,ae,Kt,at,qn,nt,Gn,Vt,Ut,zn,De=Symbol.for("pv"),st={},lt=[],Ci=/^m(i|n|o|s|text|space)$/,Yn=Array.isArray,Qn=lt.slice,pe=Object.assign;function me(e){\ne&&e.parentNode&&e.remove()}function rt(e,t,n,r,i){var o={type:e,props:t,key:n,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:De,__v:i||++jn,__i:-1,__u:0};return!i&&S.vnode&&S.\nvnode(o),o}function k(e){return e.children}function ot(e,t){this.props=e,this.context=t,this.__g=0}function de(e,t){if(t!=null){for(var n;t<e.__k.length;t++)if((n=e.__k[t])&&\nn.__e)return n.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&de(e.__,e.__i+1)}function Ht(e){(8&e.__g||(e.__g|=8,ae.push(e),at++))&&Kt==\nS.debounceRendering||((Kt=S.debounceRendering)||queueMicrotask)(Xn)}function Xn(){try{for(var e,t,n,r,i,o,a,s=1;ae.length;)if(S.__k&&S.__k(),ae.length>s&&ae.sort(\nqn),e=ae.shift(),s=ae.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,o=[],a=[],(n=pe({constructor:De},t)).__v=t.__v+1,S.vnode&&S.vnode(n),Wt(i,n,t,e.__n,i.namespaceURI,\n32&t.__u?[r]:null,o,r||de(t),32&t.__u,a),n.__v=t.__v,n.__.__k[n.__i]=n,tr(o,n,a),t.__=t.__e=null,n.__e!=r))for(;(n=n.__)&&n.__c&&!n.props.__P;)n.__e=null,n.__k.\nsome(function(c){return c&&(n.__e=c.__e)})}finally{(at=ae.length)&&(Kt||queueMicrotask)(Xn)}}function Zn(e,t,n,r,i,o,a,s,c,u,f){var d,m,p,_,h,b,g,y=r.__k||lt;for(Yn(\nt)||(t=[t]),c=Ai(n,t,y,c,b=t.length),d=0;d<b;d++)(p=n.__k[d])!=null&&(m=~p.__i&&y[p.__i]||st,p.__i=d,g=Wt(e,p,m,i,o,a,s,c,u,f),_=p.__e,(m.ref!=p.ref||8&m.__u)&&\n(m.ref&&jt(m.ref,null,p,m),p.ref&&f.push(p.ref,p.__c||_,p)),h=h||_,!(4&p.__u)||p.__v&&c&&c==m.__e&&typeof p.type=="function"?typeof p.type=="function"&&g!==void 0?\nc=g:_&&(c=_.nextSibling):c=Jn(p,c,e,!m.__v),m.__&&(m.__=m.__e=null),p.__u&=-21);return n.__e=h,c}function Ai(e,t,n,r,i){var o,a,s,c,u,f,d,m,p,_=n.length,h=_,b=0,\ng=0,y=e.__k=Array(i);for(o=0;o<i;o++)(a=t[o])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=y[o]=rt(null,a):Yn(\na)?a=y[o]=rt(k,{children:a}):a.constructor===De&&a.__b?a=y[o]=rt(a.type,a.props,a.key,a.ref,a.__v):y[o]=a,c=o+b,a.__=e,a.__b=e.__b+1,s=null,~(u=a.__i=Li(a,n,c,h))&&\n(h--,(s=n[u])&&(s.__u|=2)),s&&s.__v?(a.__u|=16,u==c-1?b--:u==c+1?b++:u!=c&&(u>c?b--:b++,g=1)):(~u||(i>_?b--:i<_&&b++),typeof a.type!="function"&&(a.__u|=4))):y[o]=\nnull;if(g){for(f=[],d=[],o=0;o<i;o++)if((a=y[o])&&16&a.__u){for(b=0,m=f.length;b<m;)f[p=b+m>>1]<a.__i?b=p+1:m=p;f[b]=a.__i,d[o]=b+1}for(b=f.length;o--;)d[o]&&(d[o]==\nb?b--:y[o].__u|=4)}if(h)for(o=0;o<_;o++)!(s=n[o])||2&s.__u||(s.__e==r&&(r=de(s)),qt(s,s));return r}function Jn(e,t,n,r){var i,o,a,s,c;if(typeof e.type=="functio\\\nn"){if(e.props.__P)return t;if(i=e.__k)for(o=0;o<i.length;o++)(a=i[o])&&(a.__=e,t=Jn(a,t,n,!1));return t}for(t&&!t.parentNode&&(t=de(e))&&!t.parentNode&&(t=null),\ns=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(s!=c&&(!r&&n.moveBefore&&s.parentNode?n.moveBefore(s,t):n.insertBefore(s,t||null)),t=s;(t=t&&t.nextSibling)&&t.\nnodeType==8&&!t.data.startsWith("$s"););return t}function Li(e,t,n,r){var i,o=e.key,a=e.type,s=t[n],c=s&&!(2&s.__u);if(s===null&&o==null||c&&o==s.key&&a==s.type)return n;if(r>(c?1:0)){for(i=n-1;i>=0;i--)if((s=\nt[i])&&!(2&s.__u)&&o==s.key&&a==s.type)return i;for(i=n+1;i<t.length;i++)if((s=t[i])&&!(2&s.__u)&&o==s.key&&a==s.type)return i}return-1}function Wn(e,t,n){n==null&&\n(n=""),t[0]=="-"?e.setProperty(t,n):e[t]=n}function tt(e,t,n,r,i){var o,a;if(t=="style")if(typeof n=="string")e.style.cssText=n;else{if(typeof r=="string"&&(e.style.\ncssText=r=""),r)for(t in r)n&&t in n||Wn(e.style,t);if(n)for(t in n)r&&n[t]===r[t]||Wn(e.style,t,n[t])}else if(t[0]=="o"&&t[1]=="n")typeof n!="function"&&(n=null),\n(e.__e||(e.__e={}))[t]=n,n&&typeof r=="function"||(a=Ut[t]||(Ut[t]=Ei(t)),(e.__a||(e.__a={}))[t]=Vt,o=t!=(t=t.replace(Gn,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),\nn?e.addEventListener(t,a,o):e.removeEventListener(t,a,o));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!=\n"width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=\nn??"")}catch{}if(typeof n=="function")return;n==null||n===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&n==1?"":n)}}function Ei(e){return function(t){\nvar n=this.__e;if(n){if(n=n[e],t[nt]==null)t[nt]=Vt++;else if(t[nt]<this.__a[e])return;return n(S.event?S.event(t):t)}}}function Wt(e,t,n,r,i,o,a,s,c,u){var f,d,\nm,p,_,h,b,g,y,w,M,I,x,N,D,ie,H,Y,v=t.type;if(t.constructor!==De)return null;128&n.__u&&(c=32&n.__u,f=n.__c.__z)&&(t.__u|=c,d=o=[],f.nodeType==8?s=it(f,o):o.push(\nf),s=o[0]||s),(f=S.__b)&&f(t);e:if(typeof v=="function"){m=a.length;try{if(g=t.props,y=(f=v.prototype)&&f.render,w=(f=v.contextType)&&r[f.__c],M=f?w?w.props.value:\nf.__:r,(p=n.__c)?(t.__c=p,2&p.__g&&(p.__g|=1)):(y?t.__c=p=new v(g,M):(t.__c=p=new ot(g,M),p.constructor=v,p.render=Ii),w&&w.sub(p),p.state||(p.state={}),p.__n=r,\np.__g|=8,p.__h=[],p.__k=[]),y&&(p.__s||(p.__s=p.state),v.getDerivedStateFromProps&&(p.__s==p.state&&(p.__s=pe({},p.__s)),pe(p.__s,v.getDerivedStateFromProps(g,p.\n__s)))),_=p.props,h=p.state,p.__v=t,n.__c){if(g!==_&&y&&!v.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(g,M),t.__v==n.__v&&\n!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(g,p.__s,M)===!1){t.__v!=n.__v&&(p.props=g,p.state=p.__s,p.__g&=-9),t.__e=n.__e,t.__k=n.\n__k,t.__k.some(function(A){A&&(A.__=t)}),lt.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&a.push(p),s=de(n);break e}p.componentWillUpdate&&p.componentWillUpdate(\ng,p.__s,M),y&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(_,h,b)})}else y&&!v.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),\ny&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=M,p.props=g,p.__P=e,p.__g&=-5,I=S.__r,x=y?1:25;do p.__g&=-9,I&&I(t),f=p.render(p.props,p.state=\np.__s,p.context);while(8&p.__g&&--x);y&&(lt.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=pe({},r,p.getChildContext())),y&&n.__c&&p.getSnapshotBeforeUpdate&&\n(b=p.getSnapshotBeforeUpdate(_,h)),N=f&&f.type===k&&f.key==null?f.props.children:f,g.__P&&(f=s,i=(e=g.__P).namespaceURI,c=o=null,n.props&&n.props.__P!=e&&(n.__k.\nsome(function(A){A&&qt(A,A)}),n.__k=null),s=n.__k&&de(n,0)),s=Zn(e,N,t,n,r,i,o,a,s,c,u),g.__P&&(t.__e=null,s=f),t.__u&=-161,d&&d.some(me),p.__h.length&&a.push(p),\n1&p.__g&&(p.__g&=-4)}catch(A){if(a.length=m,t.__v=null,c||o)if(A&&A.then){if(t.__u|=128|c,o){for(~(H=o.indexOf(s||void 0))||(H=o.length);(Y=o[H-1])&&Y.nodeType==\n8;)H--;for(;H<o.length;H++)if(Y=o[H])if(o[H]=null,D){if(Y==ie)break}else{if(Y.nodeType!=8)break;Y.data.startsWith("$s")&&(ie=it(D=Y))}}if(!D){for(;s&&s.nodeType==\n8&&s.nextSibling;)s=s.nextSibling;D=s}(f=it(D=t.__c.__z||(t.__c.__z=D)))?(t.__e=D,s=f):t.__e=s,s=s&&s.nextSibling}else o&&o.some(me);else t.__e=n.__e;t.__k||(t.\n__k=n.__k||[]),t.__k.some(function(R){R&&(R.__=t)}),A&&A.then||er(t),(f=n.__c)&&f.__v!=t&&((t.__c=f).__v=t),S.__e(A,t,n)}}else s=t.__e=Oi(n.__e,t,n,r,i,o,a,c,u,\ne);return(f=S.diffed)&&f(t),s}function it(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var n=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith(\n"$s"))n++;else if(e.data.startsWith("/$s")&&!--n)return e}t&&t.push(e)}}function er(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(er))}function tr(e,t,n){for(var r=0;r<\nn.length;)jt(n[r++],n[r++],n[r++]);S.__c&&S.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(o){o.call(i)})}catch(o){S.__e(o,i.__v)}})}function Oi(e,t,n,r,i,o,a,s,c,u){\nvar f,d,m,p,_,h,b,g,y=n.props||st,w=t.props,M=t.type;if(M=="svg"?i="http://www.w3.org/2000/svg":M=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://w\\\nww.w3.org/1999/xhtml"),o){for(f=0;f<o.length;f++)if((_=o[f])&&(M?_.localName==M:_.nodeType==3)){e=_,o[f]=null;break}}if(!e){if(g=u.ownerDocument||document,!M)return g.\ncreateTextNode(w);e=g.createElementNS(i,M,w.is?w:u),s&&(S.__m&&S.__m(t,o),s=!1),o=null}if(M){if(u=M=="template"&&e.content||e,o=M=="textarea"&&w.defaultValue!=null?\nnull:o&&Qn.call(u.childNodes),!s&&o)for(y={},f=0;f<e.attributes.length;f++)y[(_=e.attributes[f]).name]=_.value;for(f in y)_=y[f],f=="dangerouslySetInnerHTML"?m=\n_:f=="children"||f in w||f=="value"&&"defaultValue"in w||f=="checked"&&"defaultChecked"in w||tt(e,f,null,_,i);for(f in w)_=w[f],f=="children"?p=_:f=="dangerousl\\\nySetInnerHTML"?d=_:f=="value"?h=_:f=="checked"?b=_:s&&typeof _!="function"||y[f]===_||tt(e,f,_,y[f],i);d?(s||m&&(d.__html==m.__html||d.__html==e.innerHTML)||(e.\ninnerHTML=d.__html),t.__k=[]):(m&&(e.textContent=""),(M=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&Ci.test(M))&&(i="http://www.w3.org/1999/xhtml"),\nZn(u,p,t,n,r,i,o,a,o?o[0]:n.__k&&de(n,0),s,c),o&&o.some(me)),s&&M!="textarea"||(f="value",M=="progress"&&h==null?e.removeAttribute(f):h==null||h===e[f]&&(M!="pr\\\nogress"||h)||tt(e,f,h,y[f],i),f="checked",b!=null&&b!=e[f]&&tt(e,f,b,y[f],i))}else y===w||s&&e.data==w||(e.data=w);return e}function jt(e,t,n,r){try{typeof e=="\\\nfunction"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){S.__e(i,n)}}function qt(e,t,n){var r,\ni,o,a;if(S.unmount&&S.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||jt(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(s){\nS.__e(s,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&qt(r[a],t,typeof e.type!="function"||n&&!e.props.__P);n||((r=e.__c)&&(r=r.__z)&&(i=it(r,o=[]))&&\n(r==e.__e&&o.some(me),me(i),me(r)),me(e.__e)),e.__e=e.__c=e.__=null}function Ii(e,t,n){return this.constructor(e,n)}function nr(e,t){var n,r,i,o;S.__&&S.__(e,t),\nt.nodeType==9&&(t=t.documentElement),r=(n=e&&32&e.__u)?null:t.__k,t.__k=rt(k,{children:[e]}),i=[],o=[],Wt(t,t.__k,r||st,st,t.namespaceURI,r?null:t.firstChild?Qn.\ncall(t.childNodes):null,i,r?r.__e:t.firstChild,n,o),tr(i,t.__k,o),t.__k.props.children=null}function rr(e){function t(n){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=\nfunction(o){this.props.value!=o.value&&r.forEach(function(a){a.__g|=4,Ht(a)})},this.sub=function(o){r.add(o);var a=o.componentWillUnmount;o.componentWillUnmount=\nfunction(){r.delete(o),a&&a.call(o)}}),n.children}return t.__c="__cC"+zn++,t.__=e,t.Provider=(t.Consumer=function(n,r){return n.children(r)}).contextType=t,t}S={__e:function(e,t,n,r){for(var i,o,a;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(o=i.constructor)&&o.getDerivedStateFromError)&&i.setState(\no.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(s){e=s}}throw at=0,e}},jn=0,Ti=function(e){\nreturn e!=null&&e.constructor===De},ot.prototype.setState=function(e,t){var n=this.__s;n&&n!=this.state||(n=this.__s=pe({},this.state)),typeof e=="function"&&(e=\ne(pe({},n),this.props)),e&&(pe(n,e),this.__v&&(t&&this.__k.push(t),Ht(this)))},ot.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),Ht(\nthis))},ot.prototype.render=k,ae=[],at=0,qn=function(e,t){return e.__v.__b-t.__v.__b},nt=Symbol(),Gn=/(PointerCapture)$|Capture$/i,Vt=0,Ut={},zn=0;var Fi="report-data",Ri="report";function or(e){let t=document.getElementById(Ri);t&&(t.replaceChildren(),nr(e(JSON.parse(document.getElementById(Fi)?.textContent??\n"")),t))}var mr,B,ir,Gt=Object.is,ct=0,pr=[],ut=[],L=S,ar=L.__r,sr=L.diffed,lr=L.__c,cr=L.unmount;function Ue(e){var t=mr++;L.__h&&L.__h(B,t,ct||e),ct=0;var n=B.__H||(B.\n__H={__:[],__h:[]});return n.__[t]||(n.__[t]={})}function j(e){return ct=1,Bi(_r,e)}function Bi(e,t,n){var r,i=Ue(2);return i.t=e,i.__c||(i.__=[n?n(t):_r(void 0,\nt),function(o){var a=(i.__N||i.__)[0],s=i.t(a,o);Gt(a,s)||(i.__N=[s,i.__[1]],i.__c.setState({}))}],i.__c=B,B.__f||(B.__f=!0,B.shouldComponentUpdate=(r=B.shouldComponentUpdate,\nfunction(o,a,s){var c=this.__H;if(!c)return!0;var u=!1,f=this.props!=o;if(c.__.some(function(m){m.__N&&(u=!0,Gt(m.__[0],m.__N[0])||(f=!0))}),r){var d=r.call(this,\no,a,s);return u?d||f:d}return!u||f}))),i.__}function dr(e,t){var n=Ue(3);!L.__s&&Qt(n.__H,t)&&(n.__P=!0,n.__=e,n.u=t,B.__H.__h.push(n))}function ft(e,t){var n=Ue(\n4);!L.__s&&Qt(n.__H,t)&&(n.__P=!1,n.__=e,n.u=t,B.__h.push(n))}function Yt(e){return ct=5,q(function(){return{current:e}},[])}function q(e,t){var n=Ue(7);return Qt(n.__H,t)&&(n.__=e(),n.__H=t),n.__}function hr(e){var t=B.context[e.__c],n=Ue(9);return n.c=e,t?(n.__==null&&(n.__=!0,t.sub(B)),t.props.value):e.__}function gr(e){for(var t,n=[],r=function(){try{Ke(t)}catch(i){e?L.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},n.push(t))}};t=ut.shift();)r();ut=n}function Di(){\nvar e;do for(gr(1);e=pr.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Ke),t.__h.some(zt),t.__h=[]}catch(n){t.__h=[],L.__e(n,e.__v)}}while(ut.length)}L.__k=gr,\nL.__r=function(e){ar&&ar(e);var t=e.__c,n=t.__H;n&&(B==t?t.__h=[]:(n.__h.some(Ke),n.__h.some(zt)),n.__h=[],n.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),\nB=t,mr=0},L.diffed=function(e){sr&&sr(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&fr(pr.push(t)),t.__H.__.some(function(n){n.u&&(n.__H=n.u)})),B=null},L.__c=function(e,t){\nt.some(function(n){try{n.__h.some(Ke),n.__h=n.__h.filter(function(r){return!r.__||zt(r)})}catch(r){n.__h=[function(){throw r}]}}),lr&&lr(e,t)},L.unmount=function(e){\ncr&&cr(e);var t,n,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(n===void 0){for(n=e.__;n&&(!n.__c||!n.__c.__P);)n=n.__;n=n&&n.__c}i.__P=n,\nfr(ut.push(i))}else Ke(i)}catch(o){t=o}}),r.__H=void 0,t&&L.__e(t,r.__v))};var ur=typeof requestAnimationFrame=="function";function Ki(e){var t=function(){clearTimeout(\nn),ur&&cancelAnimationFrame(r),setTimeout(e)},n=setTimeout(t,35),r=ur&&requestAnimationFrame(t)}function fr(e){e!=1&&ir==L.requestAnimationFrame||((ir=L.requestAnimationFrame)||\nKi)(Di)}function Ke(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function zt(e){e.__c=e.__()}function Qt(e,t){return!e||e.length!=t.length||t.some(function(n,r){\nreturn!Gt(n,e[r])})}function _r(e,t){return typeof t=="function"?t(e):t}var ee=(...e)=>e.map((t,n)=>[1e3**n,1e3**n,t]),Ui={ns:ee(" ns"," \\xB5s"," ms"," s"),bytes:[[0,1," B"],[1e5,1e3," kB"],...ee("",""," MB"," GB"," TB").slice(2)],count:[\n[0,1,""],...ee("",""," M"," G"," T"," P").slice(2)],"GB/s":ee(" GB/s"," TB/s"),"GFLOP/s":ee(" GFLOP/s"," TFLOP/s"," PFLOP/s"),"FLOP/B":ee(" FLOP/B"),MHz:ee(" MH\\\nz"),percent:ee("%"),ratio:ee("")};function Xt(e,t){let n=Ui[t];return n.findLast(([r])=>Math.abs(e)>=r*.9995)??n[0]}function F(e){let t=String(Math.round(e));return t.\nlength>3?t.replace(/\\B(?=(\\d{3})+$)/g,","):t}function Zt(e,[,t],n){let r=t===1?Math.round(e*1e9)/1e9||e:e/t;return Math.abs(r)>=10**n-.5||Number.isInteger(r)&&(t===\n1||r===0)?F(r):r.toPrecision(n)}var Jt=e=>e==="percent"?2:3;function $(e,t){if(e===void 0)return"";let n=Xt(e,t);return Zt(e,n,Jt(t))+n[2]}function E(e,t,n){if(e===\nvoid 0||t===void 0)return $(t??e,n);let r=Xt(t,n);return e!==0&&r!==Xt(e,n)?`${$(e,n)} \\u2192 ${$(t,n)}`:`${Zt(e,r,Jt(n))} \\u2192 ${Zt(t,r,Jt(n))}${r[2]}`}function tn(e){\nlet t=Math.abs(e)*100;return t>=9.95?F(t):t.toFixed(1)}var en=e=>(Math.abs(e)<5e-4?"":e<0?"\\u2212":"+")+tn(e),se=e=>`${tn(e)}%`,le=e=>`${en(e)}%`;function yr(e,[\nt,n]){let r=(n-t)/2;return Math.abs(t+r-e)>Math.max(.1*r,.005)?`(${en(t)} to ${en(n)})`:`\\xB1${r>=.02?F(r*100):tn(r)}`}function mt(e,t,n=`${t}s`){return`${F(e)}\\\n ${e===1?t:n}`}var he=e=>({code:e});function nn(e,t){return e.flatMap((n,r)=>r===0?n:[t,...n])}function te(e){return e.map(t=>typeof t=="string"?t:"code"in t?t.code:t.strong).join("")}function rn(e,t){let n=e.map((i,o)=>t.some(a=>a[o]?.some(s=>s!==""))),r=(i,o)=>n[o];return{columns:e.filter(r),rows:t.map(i=>i.filter(r))}}var Se=e=>`kernel=${e}`,br=({subject:e,facts:t})=>e.length>0?[e,...t]:t;function xr(e){let[{hash:t,arrivals:n},r]=j({hash:e?location.hash:"",arrivals:0}),i=a=>r(s=>({hash:location.hash,arrivals:s.arrivals+a}));dr(()=>addEventListener(\n"popstate",()=>i(1)),[]);let o=new URLSearchParams(t.slice(1));return{arrivals:n,get:a=>o.get(a)??void 0,getAll:a=>o.getAll(a),change(a,s){let c=new URLSearchParams(\nlocation.hash.slice(1));for(let[f,d]of Object.entries(a)){c.delete(f);for(let m of[d].flat())m&&c.append(f,m)}let u=`${c}`===location.hash.slice(1);history[s===\n"replace"||u?"replaceState":"pushState"](null,"",`#${c}`),i(s==="jump"?1:0)}}}function wr(e,t){let n=r=>{r.ctrlKey||r.metaKey||r.shiftKey||(r.preventDefault(),t())};\nreturn{href:`#${e}`,onClick:n}}var Vi=Symbol.for("pv"),Wi=0;function l(e,t,n,r,i,o){t||(t={});var a,s,c=t;if("ref"in c&&typeof e!="function")for(s in c={},t)s=="ref"?a=t[s]:c[s]=t[s];var u={type:e,props:c,key:n,ref:a,__k:null,\n__:null,__b:0,__e:null,__c:null,constructor:Vi,__v:--Wi,__i:-1,__u:0};return(i||o)&&(u.__source=i,u.__self=o),S.vnode&&S.vnode(u),u}var vr=1e3;function pt(){let e=Yt(null),[t,n]=j(vr);return ft(()=>{let r=()=>n(e.current?.clientWidth||vr);return r(),addEventListener("resize",r),()=>removeEventListener(\n"resize",r)},[]),{box:e,width:t}}function He(e){return l("label",{children:[e.label," ",l("select",{value:e.chosen,onChange:t=>e.onChoose(t.currentTarget.selectedIndex),\nchildren:e.options.map(t=>l("option",{value:t,children:t}))})]})}function Mr(e){return l("input",{type:"search","aria-label":e.label,placeholder:e.label,value:e.\nquery,onInput:t=>e.onSearch(t.currentTarget.value)})}function kr(e,t,n){let r=t.toLowerCase().split(/\\s+/).filter(Boolean);return r.length===0?e:e.filter(i=>{let o=n(\ni).toLowerCase();return r.every(a=>o.includes(a))})}function Sr({name:e,live:t}){let n=Yt(null),[r,i]=j("");return l("div",{class:"named",children:[l("pre",{class:"\\\nfull-name",ref:n,children:e}),t&&l("button",{type:"button",class:"boxed","aria-live":"polite",onClick:async()=>{try{await navigator.clipboard.writeText(e),i("Co\\\npied")}catch{n.current&&getSelection()?.selectAllChildren(n.current),i("Selected: copy it now")}},onBlur:()=>i(""),children:r||"Copy name"})]})}var ji=(e,t)=>2*e+(t==="after"?1:0);function Pr({metrics:e,counters:t,values:n}){let r=new Map([...e,...t].map((s,c)=>[s,c])),i=e.length+t.length,o=atob(n),a=new DataView(\nnew ArrayBuffer(4));return(s,c,u)=>{let f=r.get(u);if(f===void 0)return;let d=4*(ji(s,c)*i+f);for(let p=0;p<4;p++)a.setUint8(p,o.charCodeAt(d+p));let m=a.getFloat32(\n0,!0);return Number.isFinite(m)?m:void 0}}function on(e,t,n){let r=e.get(t);return r===void 0&&(r=n(),e.set(t,r)),r}function an(e,t){let n=new Map;for(let r of e)on(n,t(r),()=>[]).push(r);return n}function $r(e,t){let n=0;for(let r of e)n+=t(r);return n}function dt(e,t){let n,\nr=Number.NEGATIVE_INFINITY;for(let i of e){let o=t(i);o>r&&([n,r]=[i,o])}return n}var Nr={instructions:"instructions",matrix:"matrix instructions",loads:"global loads",loadBytes:"bytes of global loads",stores:"global stores",storeBytes:"bytes\\\n of global stores",atomics:"global atomics",lds:"LDS accesses",waits:"waits",barriers:"barriers",toDouble:"conversions to double",divisions:"divisions",calls:"c\\\nalls",scratch:"scratch accesses",scratchInLoops:"scratch accesses in loops"};var P=(e,t,n="exact")=>({label:e,unit:t,additive:!0,worse:"higher",noise:n}),K=(e,t,n)=>({...P(e,t,n),additive:!1}),C=(e,t,n)=>({...K(e,t,n),worse:"lower"}),Tr={\nflops:P("FLOPs","count"),valuFlopsF16:P("VALU F16 FLOPs","count"),valuFlopsF32:P("VALU F32 FLOPs","count"),valuFlopsF64:P("VALU F64 FLOPs","count"),mfmaFlopsF6F4:P(\n"MFMA F6 and F4 FLOPs","count"),mfmaFlopsF8:P("MFMA F8 FLOPs","count"),mfmaFlopsF16:P("MFMA F16 FLOPs","count"),mfmaFlopsBF16:P("MFMA BF16 FLOPs","count"),mfmaFlopsF32:P(\n"MFMA F32 FLOPs","count"),mfmaFlopsF64:P("MFMA F64 FLOPs","count"),mfmaOpsI8:P("MFMA I8 operations","count"),intOps:P("VALU integer operations","count"),allOps:P(\n"operations of all kinds","count"),hbmBytes:P("HBM traffic","bytes","cache"),hbmReadBytes:P("HBM reads","bytes","cache"),hbmWriteBytes:P("HBM writes","bytes","c\\\nache"),l2Bytes:P("L2 traffic","bytes","cache"),l1Bytes:P("vL1D traffic","bytes"),ldsBytes:P("LDS traffic","bytes"),hbmIntensity:C("intensity at HBM","FLOP/B","c\\\nache"),l2Intensity:C("intensity at L2","FLOP/B","cache"),l1Intensity:C("intensity at vL1D","FLOP/B","exact"),ldsIntensity:C("intensity at LDS","FLOP/B","exact"),\ngflopsPerS:C("throughput","GFLOP/s","timed"),hbmGBPerS:C("HBM bandwidth","GB/s","timed"),l2GBPerS:C("L2 bandwidth","GB/s","timed"),l1GBPerS:C("vL1D bandwidth","\\\nGB/s","timed"),ldsGBPerS:C("LDS bandwidth","GB/s","timed"),percentOfRoof:C("percent of roof","percent","timed"),l2HitPercent:C("L2 hit rate","percent","cache"),\nl1HitPercent:C("vL1D hit rate","percent","cache"),ldsConflictsPerAccess:K("LDS bank conflicts per access","ratio","exact"),coalescingPercent:C("coalescing","per\\\ncent","exact"),l2RequestsPerInstruction:K("L2 requests per memory instruction","ratio","cache"),activeLanes:C("active lanes","ratio","exact"),dependencyWaitPercent:K(\n"cycles waiting on dependencies","percent","cycles"),issueWaitPercent:K("cycles waiting to issue","percent","cycles"),valuBusyPercent:C("VALU busy","percent","c\\\nycles"),mfmaBusyPercent:C("MFMA busy","percent","cycles"),achievedWavesPerCu:C("achieved waves per CU","ratio","cycles"),clockMHz:C("clock","MHz","cache"),occupancy:C(\n"occupancy in waves per CU","ratio","exact"),vgprs:K("VGPRs","count","exact"),agprs:K("AGPRs","count","exact"),sgprs:K("SGPRs","count","exact"),ldsPerWorkgroup:K(\n"LDS per workgroup","bytes","exact"),scratchBytes:K("scratch per work-item","bytes","exact"),spills:K("spilled registers","count","exact")},V={hbm:"HBM",l2:"L2",\nl1:"vL1D",lds:"LDS"},_l=new Set(Object.keys(Tr));var qi={...Object.fromEntries(Object.entries(Nr).map(([e,t])=>[e,K(t,"count","exact")])),time:K("time","ns","timed"),calls:K("launches","count","exact"),loadWidth:C(\n"width of a global load","bytes","exact"),storeWidth:C("width of a global store","bytes","exact"),SQ_INSTS_VALU:P("vector instructions","count"),SQ_INSTS_SALU:P(\n"scalar instructions","count"),SQ_INSTS_VMEM:P("memory instructions","count"),SQ_INSTS_LDS:P("LDS instructions","count"),SQ_INSTS_MFMA:P("MFMA instructions","co\\\nunt"),SQ_WAVES:P("waves","count"),SQ_LDS_BANK_CONFLICT:P("LDS bank conflict cycles","count")},Gi=/^(SQ_INSTS_|SQ_WAVES$|SQ_LDS_(IDX_ACTIVE|BANK_CONFLICT)$|TCP_TOTAL_|TA_\\w*WAVEFRONTS)/,\nzi=/CYCLE|STALL|WAIT|BUSY|ACTIVE|IDLE|LATENCY|LEVEL|GRBM_|UTIL|EVICT|UTCL|Occupancy/i,Yi=/HIT|UTIL|Occupancy/i,Qi=new Map(Object.entries({...Tr,...qi}));function Ve(e){\nreturn on(Qi,e,()=>{let t=Gi.test(e)?"exact":zi.test(e)?"cycles":"cache";return{...P(e,"count",t),worse:Yi.test(e)?"lower":"higher"}})}var Xi=/[^\\P{Cc}\\n\\t]|[\\p{Cf}\\p{Cs}\\u2028\\u2029]/gu,Zi=/\\x1b\\[[\\d;]*m/g,Ji=/[^\\n\\t -~\xB5\xB1\xB7\u2026\u2192\u2212]/;function sn(e){return(Ji.test(e)?e.replace(Zi,"").replace(\n/\\r\\n?/g,`\n`).replace(Xi,"\\uFFFD"):e).replace(/##\\[/g,"## [").replace(/(^|\\n)([^\\S\\n]*):(?=:)/g,"$1$2: ")}var ea=/^[\\w.,%+\u2212\u2192\xB5]*(?: [\\w.,%+\u2212\u2192\xB5]+){0,4}$/,ln=e=>ea.\ntest(e)?e:sn(e.replace(/\\s\\s+|[^\\S ]/g," "));function W(e,t){return e.length>t?`${e.slice(0,t-1)}\\u2026`:e}var Pe="\\u2020",cn=`${Pe} Rests on the baseline\'s counters, since not every pass was run`,na="Over 100%: a roof is what a benchmark reached, not a hard limit, a\\\nnd a cache behind L2 may serve part of what counts as HBM\'s traffic";var ra=e=>Object.entries(V).find(([t])=>t===e)?.[1]??e;function We({before:e,after:t}){return[...t?.limiter?new Set([e?.limiter??t.limiter,t.limiter]):[]].map(ra).\njoin(" \\u2192 ")}function ht(e){let t=n=>n.split("\\u2192").some(r=>Number.parseFloat(r.replace(/,/g,""))>100);return[...e.some(n=>n.endsWith(Pe))?[cn]:[],...e.some(\nt)?[na]:[]]}var un=e=>e?.totalNs&&e.calls?e.totalNs/e.calls:void 0,Cr=e=>e?.perCallNs??un(e);function ge(e){let[t,n]=[Cr(e.before),Cr(e.after)];return e.time??{before:t,after:n,\nchange:t&&n?n/t-1:void 0}}var _e=["before","after"],ce={slower:"\\u25B2",unsure:"\\u25C6",faster:"\\u25BC"},ue=({status:e})=>e in ce;var Ar=["unjudged","unchanged","faster","removed","new","unsure","slower"],$e={title:"Kernel",text:({shortName:e})=>e,key:({shortName:e})=>e.toLowerCase()},gt={\ntitle:"Status",class:"wide",text:({status:e,flag:t,codeChanged:n,after:r})=>t?.status??(n&&!r?.calls?"new code":e==="unjudged"?"not judged":e),dress:(e,{status:t,\nflag:n})=>l("span",{class:n?.level??t,children:e}),key:({status:e,flag:t})=>Ar.indexOf(e)+(t?Ar.length:0)},Lr=[{title:"Calls",class:"number wide",text:({before:e,\nafter:t})=>E(e?.calls===t?.calls?void 0:e?.calls,t?.calls,"count"),key:({before:e,after:t})=>(t??e)?.calls},{title:"Time per call",class:"number",text:e=>E(ge(e).\nbefore,ge(e).after,"ns"),key:e=>ge(e).after??ge(e).before},{title:"Change",class:"number",text:({status:e,time:t,flag:n})=>n?.change??(t?le(t.change):e==="new"||\ne==="removed"?e:""),dress:(e,{status:t})=>ce[t]?l("b",{class:t,children:`${ce[t]} ${e}`}):e,key:({time:e})=>e?.change},{title:"Time in all",class:"number wide",\ntext:({after:e})=>$(e?.totalNs,"ns"),key:({after:e})=>e?.totalNs},{title:"Share",class:"number share",text:({after:e})=>e?.share===void 0?"":se(e.share),dress:(e,{\nafter:t})=>l("span",{style:`--share:${(t?.share??0).toFixed(4)}`,children:e}),key:({after:e})=>e?.share},{title:"Of roof",class:"number wide",text:({roof:e})=>e,\nkey:({place:e},t)=>t(e,"after","percentOfRoof")},{title:"Nearest roof",class:"wide",text:We,key:({after:e})=>e?.limiter}],oa={vgprs:"VGPRs",agprs:"AGPRs",sgprs:"\\\nSGPRs",ldsPerWorkgroup:"LDS",scratchBytes:"Scratch",spills:"Spills",occupancy:"Waves per CU"},Er=e=>Object.entries(oa).map(([t,n])=>({title:n,class:["vgprs","sp\\\nills"].includes(t)?"number":"number wide",text:({place:r})=>{let[i,o]=_e.map(a=>e(r,a,t));return E(i===o?void 0:i,o,Ve(t).unit)},key:({place:r})=>e(r,"after",t)}));\nfunction Or(e,{column:t,descending:n},r){let i=e.map(o=>({kernel:o,key:t.key(o,r)}));return i.sort(({key:o},{key:a})=>o===void 0||a===void 0?+(o===void 0)-+(a===\nvoid 0):o===a?0:o<a===n?1:-1),i.map(({kernel:o})=>o)}var fn=rr(void 0);function T(){let e=hr(fn);if(!e)throw new Error("A part of a section was drawn outside one.");return e}function mn({address:e},{id:t},n,r){let i=o=>e.\ngetAll(o).filter(a=>a!==t);e.change({kernel:[...i("kernel"),n?t:""],closed:[...i("closed"),n?"":t]},r)}var ne=(e,t)=>wr(Se(t.id),()=>mn(e,t,!0,"jump"));function Ir(e,t=[]){let n=e.map(o=>o.map(ln)),r=[];for(let o of n)for(let[a,s]of o.entries())r[a]=Math.max(r[a]??0,s.length);let i=(o,a)=>o[t.includes(a)?"padSt\\\nart":"padEnd"](r[a]??0);return sn(n.map(o=>o.map(i).join("  ").trimEnd()).join(`\n`))}var _t=12,ia={fail:"Fails",unsure:"Unsure",warn:"Warning",info:"Note"};function aa({name:e,place:t}){let n=T(),r=n.byPlace.get(t);return l("a",{...r&&ne(n,r),children:l(\n"code",{children:e})})}function re({phrase:e}){let t=e.map(n=>typeof n=="string"?n:"strong"in n?l("strong",{children:n.strong}):n.url?l("a",{href:n.url,children:l(\n"code",{children:n.code})}):n.kernel===void 0?l("code",{children:n.code}):l(aa,{name:n.code,place:n.kernel}));return l(k,{children:t})}function Fr({items:e,draw:t}){\nreturn e.length===0?null:e.length<=2*_t?t(e):l(k,{children:[t(e.slice(0,_t)),l("details",{children:[l("summary",{children:[F(e.length-_t)," more"]}),t(e.slice(_t))]})]})}\nfunction Q({table:{columns:e,rows:t},class:n}){let r=o=>e[o]?.numeric?"number":e[o]?.prose?"prose":void 0;return l(Fr,{items:t,draw:o=>l("div",{class:"scroll",children:l(\n"table",{class:n??"stacked",children:[l("thead",{children:l("tr",{children:e.map(({title:a},s)=>l("th",{class:r(s),children:a}))})}),l("tbody",{children:o.map(a=>l(\n"tr",{children:a.map((s,c)=>l("td",{class:r(c),"data-label":e[c]?.title,children:l(re,{phrase:s})}))}))})]})})})}function ye({remarks:e=[]}){return l(Fr,{items:e,\ndraw:n=>l("ul",{class:"remarks",children:n.map(({level:r,phrase:i})=>l("li",{children:[l("b",{class:`level ${r}`,children:ia[r]})," ",l(re,{phrase:i})]}))})})}var pn=e=>/^[\\da-f]{8,}$/.test(e)?e.slice(0,7):W(e,40);function dn({grid:e,workgroup:t},[n,r]=["grid ",", workgroup "]){return e===0?"other shapes":n+F(e)+r+F(t)}\nfunction sa(e){let t=e.indexOf(".py::");if(t<0)return;let n=/^[^/[]*(?:\\[[^\\]]*\\])?/.exec(e.slice(t))?.[0];return e.slice(e.lastIndexOf("/",t)+1,t)+n}function hn(e){\nlet t=a=>he(W(a.replace(/^nn\\.Module\\./,""),100)),n=sa(e);if(n&&e.endsWith(n))return[t(n)];let r=e.split("/"),i=r.pop()??"",o=n??r.findLast(a=>a.endsWith(".forw\\\nard"))??r.findLast(a=>a!==i);return o?[t(i)," in ",t(o)]:[t(i)]}function Rr({change:e,interval:t}){return e===void 0?[]:[{strong:le(e)},...t?[` ${yr(e,t)}`]:[]]}var Br="\\xB1 and ranges are 95% intervals, in percentage points";var la=["Calls","Time per call","Change","Time in all"].map(e=>({title:e,numeric:!0}));function ca(e,{whole:t}){let{title:n,keyOf:r,nameOf:i,judged:o}=e,[a,s]=[\ne.after,e.before].map(m=>new Map(m?.map(p=>[r(p),p]))),c=new Set([...a?.keys()??[],...s?.keys()??[]]),u=new Map([...c].map(m=>[m,i(m)])),f=an(u.values(),te),d=[\n...u].map(([m,p])=>{let[_,h]=[s?.get(m),a?.get(m)],b=(x,N)=>x&&N?.size===1,g=b(_,s)&&b(h,a)&&h?.calls===t?.calls,y=ge({time:_&&h&&(o?.get(m)??(g?t:void 0)),before:_,\nafter:h}),w=s?.size&&a?.size&&!(_&&h),M=[E(_?.calls===h?.calls?void 0:_?.calls,h?.calls,"count"),E(y.before,y.after,"ns"),y.change!==void 0?le(y.change):w?_?"go\\\nne":"new":"",E(_?.totalNs,h?.totalNs,"ns")];return[(f.get(te(p))?.length??0)>1?[he(W(m,1e3))]:p,...M.map(x=>[x])]});return rn([{title:n},...la],d)}function Dr(e={},t={},n={}){\nlet r=({name:c})=>c,i=c=>dn(c,[""," / "]),o=({rank:c})=>String(c),a=c=>[c],s=c=>ca(c,n);return[s({title:"Grid / workgroup",after:e.shapes,before:t.shapes,keyOf:i,\nnameOf:a,judged:new Map(n.shapes?.map(c=>[i(c),c]))}),s({title:"Operator",after:e.operators,before:t.operators,keyOf:r,nameOf:hn}),s({title:"Rank",after:e.ranks,\nbefore:t.ranks,keyOf:o,nameOf:a}),s({title:"Host call",after:e.apiCalls,before:t.apiCalls,keyOf:r,nameOf:c=>[he(W(c,100))]})].filter(({rows:c})=>c.length>0)}function Kr({kernel:e}){let{section:t,read:n}=T(),i=[...Object.entries(V).map(([a,s])=>({roof:a,label:s,metric:`${a}GBPerS`,unit:"GB/s",ceiling:c=>e[c]&&t.devices[c]?.\nceilings?.bandwidth[a]})),{roof:"compute",label:"Compute",metric:"gflopsPerS",unit:"GFLOP/s",ceiling:a=>e[a]?.computeRoof}].flatMap(({roof:a,label:s,metric:c,unit:u,\nceiling:f})=>{let[d,m]=_e.map(g=>{if(e[g]?.limiter===a)return n(e.place,g,"percentOfRoof");let[y,w]=[n(e.place,g,c),f(g)];return y!==void 0&&w?100*y/w:void 0});\nif(m===void 0||!(d||m))return[];let p=E(d,m,"percent")+(e.fromBaseline?.includes(c)?Pe:""),[_,h]=_e.map(g=>E(void 0,f(g),u)),b=d===void 0||_===h?h:E(f("before"),\nf("after"),u);return[{label:s,before:d,after:m,figure:p,most:b,isNearest:e.after?.limiter===a}]});if(i.length===0)return null;let o=a=>`width:${Math.min(a,100).\ntoFixed(1)}%`;return l(k,{children:[l("h3",{children:"Against the ceilings"}),l("div",{class:"gauges",children:i.map(({label:a,before:s,after:c,figure:u,most:f,\nisNearest:d})=>l("div",{class:d?"gauge nearest":"gauge",children:[l("span",{children:a}),l("span",{class:"track",children:[s!==void 0&&l("i",{class:"before",style:o(\ns)}),l("i",{style:o(c)})]}),l("span",{class:"number",children:[u," ",f&&l("small",{children:["of ",f]})]})]}))}),l("p",{class:"note",children:[["In bold is the \\\nnearest roof. The compute ceiling follows the mix of instructions",...ht(i.map(({figure:a})=>a))].join(". "),"."]})]})}var ua={"+":"added","-":"taken","@":"hunk"};function Ur({code:{tables:e,diff:t}}){return l(k,{children:[e.map(n=>l(Q,{table:n,class:n.columns.length>2?"stacked":\n"amounts"})),t&&l("details",{open:!0,children:[l("summary",{children:"What changed in the machine code"}),l("pre",{class:"diff",children:t.split(`\n`).map(n=>l("span",{class:ua[n.charAt(0)],children:`${n}\n`}))})]})]})}var fa=[[/^(FETCH_?SIZE|WRITE_?SIZE)$/i,"KiB"],[/^SQ_INSTS_VALU_MFMA_MOPS_/,"\\xD7 512 operations"],[/^SQ_INSTS_LDS_\\w+_BANDWIDTH$/,"\\xD7 64 bytes"],[/^SQ_(WAVE_CYCLES|BUSY_CU_CYCLES|WAIT_|ACTIVE_INST_|INST_CYCLES_)/,\n"\\xD7 4 cycles"],[/^SQ_THREAD_CYCLES_/,"lane-cycles"],[/^SQ_INSTS|^\\w*Insts$/,"instructions"],[/^(MfmaFlops\\w*|TOTAL_\\d+_OPS|ValuIops)$/,"operations"],[/^MeanOccupancy/,\n"waves"],[/^LdsBankConflict$/,"per access"],[/[a-zA-Z](Busy|Util|Utilization|Rate|Hit|Stalled|Percent|BankConflict|StalledByLDS)$|^GPU_UTIL$/,"%"],[/_LEVEL/,"in\\\n flight \\xD7 cycles"],[/CYCLE|STALL|BUSY|IDLE|ACTIVE|LATENCY|CONFLICT|GATE_EN|^GRBM_/i,"cycles"],[/WAVE/i,"waves"],[/ACCESSES|^TCP_TOTAL_/,"accesses"],[/REQ|HIT|MISS|^TCC_(READ|WRITE|ATOMIC|BUBBLE)(_|$)/,\n"requests"]],Hr=e=>fa.find(([t])=>t.test(e))?.[1]??"events";var Vr=.05,Wr=({old:e,now:t})=>e===void 0||t===void 0||e===t?0:t/e-1,_n=e=>Math.abs(Wr(e))>=Vr,yn=({old:e,now:t})=>!e&&!t,ma=e=>/^v[A-Z]/.test(e)?e:e.charAt(0).\ntoUpperCase()+e.slice(1);function gn({kernel:{before:e,after:t,fromBaseline:n},title:r,figures:i,open:o,raw:a}){if(i.length===0)return null;let s=c=>{let{name:u,\nold:f,now:d}=c,{label:m,unit:p}=Ve(u),_=Wr(c);return l("tr",{class:yn(c)?"zero":a&&_n(c)?"notable":void 0,children:[a?l("td",{children:[l("span",{class:"counter",\nchildren:u})," ",l("small",{children:Hr(u)})]}):l("td",{title:u,children:ma(m)}),e&&l("td",{children:$(f,p)}),t&&l("td",{children:$(d,p)+(n?.includes(u)?Pe:"")}),\ne&&t&&l("td",{children:_===0?"":f===0?"from 0":le(_)})]})};return l("details",{open:o,children:[l("summary",{children:`${r} (${i.length})`}),l("div",{class:"scr\\\noll",children:l("table",{class:"figures",children:[l("thead",{children:l("tr",{children:[l("th",{children:"Per call"}),e&&l("th",{children:"Baseline"}),t&&l("th",\n{children:e?"Candidate":"Value"}),e&&t&&l("th",{children:"Change"})]})}),l("tbody",{children:i.map(s)})]})})]})}function jr({kernel:e}){let{section:t,read:n}=T(),\nr=s=>s.map(c=>({name:c,old:n(e.place,"before",c),now:n(e.place,"after",c)})).filter(({old:c,now:u})=>(c??u)!==void 0).sort((c,u)=>Number(yn(c))-Number(yn(u))),i=r(\nt.figures.metrics),o=i.filter(_n),a=i.filter(s=>!_n(s));return l("div",{children:[l(gn,{kernel:e,title:`Metrics that moved by ${100*Vr}% or more`,figures:o,open:!0}),\nl(gn,{kernel:e,title:o.length>0?"Other metrics":"Metrics",figures:a,open:!e.before}),l(gn,{kernel:e,title:"Counters",figures:r(t.figures.counters),raw:!0}),!!e.\nfromBaseline?.length&&l("p",{class:"note",children:[cn,"."]})]})}function je(e,t){return e==null||t==null?NaN:e<t?-1:e>t?1:e>=t?0:NaN}function pa(e,t){return e==null||t==null?NaN:t<e?-1:t>e?1:t>=e?0:NaN}function qr(e){let t,n,\nr;e.length!==2?(t=je,n=(s,c)=>je(e(s),c),r=(s,c)=>e(s)-c):(t=e===je||e===pa?e:da,n=e,r=e);function i(s,c,u=0,f=s.length){if(u<f){if(t(c,c)!==0)return f;do{let d=u+\nf>>>1;n(s[d],c)<0?u=d+1:f=d}while(u<f)}return u}function o(s,c,u=0,f=s.length){if(u<f){if(t(c,c)!==0)return f;do{let d=u+f>>>1;n(s[d],c)<=0?u=d+1:f=d}while(u<f)}\nreturn u}function a(s,c,u=0,f=s.length){let d=i(s,c,u,f-1);return d>u&&r(s[d-1],c)>-r(s[d],c)?d-1:d}return{left:i,center:a,right:o}}function da(){return 0}function ha(e){\nreturn e===null?NaN:+e}var Gr=qr(je),zr=Gr.right,lu=Gr.left,cu=qr(ha).center;var uu=Yr(Qr),fu=Yr(ga);function Yr(e){return function(t,n,r=n){if(!((n=+n)>=0))throw new RangeError("invalid rx");if(!((r=+r)>=0))throw new RangeError("invalid\\\n ry");let{data:i,width:o,height:a}=t;if(!((o=Math.floor(o))>=0))throw new RangeError("invalid width");if(!((a=Math.floor(a!==void 0?a:i.length/o))>=0))throw new RangeError(\n"invalid height");if(!o||!a||!n&&!r)return t;let s=n&&e(n),c=r&&e(r),u=i.slice();return s&&c?(Ne(s,u,i,o,a),Ne(s,i,u,o,a),Ne(s,u,i,o,a),Te(c,i,u,o,a),Te(c,u,i,o,\na),Te(c,i,u,o,a)):s?(Ne(s,i,u,o,a),Ne(s,u,i,o,a),Ne(s,i,u,o,a)):c&&(Te(c,i,u,o,a),Te(c,u,i,o,a),Te(c,i,u,o,a)),t}}function Ne(e,t,n,r,i){for(let o=0,a=r*i;o<a;)\ne(t,n,o,o+=r,1)}function Te(e,t,n,r,i){for(let o=0,a=r*i;o<r;++o)e(t,n,o,o+a,r)}function ga(e){let t=Qr(e);return(n,r,i,o,a)=>{i<<=2,o<<=2,a<<=2,t(n,r,i+0,o+0,a),\nt(n,r,i+1,o+1,a),t(n,r,i+2,o+2,a),t(n,r,i+3,o+3,a)}}function Qr(e){let t=Math.floor(e);if(t===e)return _a(e);let n=e-t,r=2*e+1;return(i,o,a,s,c)=>{if(!((s-=c)>=\na))return;let u=t*o[a],f=c*t,d=f+c;for(let m=a,p=a+f;m<p;m+=c)u+=o[Math.min(s,m)];for(let m=a,p=s;m<=p;m+=c)u+=o[Math.min(s,m+f)],i[m]=(u+n*(o[Math.max(a,m-d)]+\no[Math.min(s,m+d)]))/r,u-=o[Math.max(a,m-f)]}}function _a(e){let t=2*e+1;return(n,r,i,o,a)=>{if(!((o-=a)>=i))return;let s=e*r[i],c=a*e;for(let u=i,f=i+c;u<f;u+=\na)s+=r[Math.min(o,u)];for(let u=i,f=o;u<=f;u+=a)s+=r[Math.min(o,u+c)],n[u]=s/t,s-=r[Math.max(i,u-c)]}}var ya=Array.prototype,mu=ya.slice;var ba=Math.sqrt(50),xa=Math.sqrt(10),wa=Math.sqrt(2);function yt(e,t,n){let r=(t-e)/Math.max(0,n),i=Math.floor(Math.log10(r)),o=r/Math.pow(10,i),a=o>=ba?10:o>=\nxa?5:o>=wa?2:1,s,c,u;return i<0?(u=Math.pow(10,-i)/a,s=Math.round(e*u),c=Math.round(t*u),s/u<e&&++s,c/u>t&&--c,u=-u):(u=Math.pow(10,i)*a,s=Math.round(e/u),c=Math.\nround(t/u),s*u<e&&++s,c*u>t&&--c),c<s&&.5<=n&&n<2?yt(e,t,n*2):[s,c,u]}function xt(e,t,n){if(t=+t,e=+e,n=+n,!(n>0))return[];if(e===t)return[e];let r=t<e,[i,o,a]=r?\nyt(t,e,n):yt(e,t,n);if(!(o>=i))return[];let s=o-i+1,c=new Array(s);if(r)if(a<0)for(let u=0;u<s;++u)c[u]=(o-u)/-a;else for(let u=0;u<s;++u)c[u]=(o-u)*a;else if(a<\n0)for(let u=0;u<s;++u)c[u]=(i+u)/-a;else for(let u=0;u<s;++u)c[u]=(i+u)*a;return c}function bt(e,t,n){return t=+t,e=+e,n=+n,yt(e,t,n)[2]}function Xr(e,t,n){t=+t,\ne=+e,n=+n;let r=t<e,i=r?bt(t,e,n):bt(e,t,n);return(r?-1:1)*(i<0?1/-i:i)}var pu=va(Math.random);function va(e){return function(n,r=0,i=n.length){let o=i-(r=+r);for(;o;){let a=e()*o--|0,s=n[o+r];n[o+r]=n[a+r],n[a+r]=s}return n}}function Ee(e,t,n){e.prototype=t.prototype=n,n.constructor=e}function ze(e,t){var n=Object.create(e.prototype);for(var r in t)n[r]=t[r];return n}function fe(){}\nvar ve=.7,Le=1/ve,Ce="\\\\s*([+-]?\\\\d+)\\\\s*",qe="\\\\s*([+-]?(?:\\\\d*\\\\.)?\\\\d+(?:[eE][+-]?\\\\d+)?)\\\\s*",X="\\\\s*([+-]?(?:\\\\d*\\\\.)?\\\\d+(?:[eE][+-]?\\\\d+)?)%\\\\s*",Ma=/^#([0-9a-f]{3,8})$/,\nka=new RegExp(`^rgb\\\\(${Ce},${Ce},${Ce}\\\\)$`),Sa=new RegExp(`^rgb\\\\(${X},${X},${X}\\\\)$`),Pa=new RegExp(`^rgba\\\\(${Ce},${Ce},${Ce},${qe}\\\\)$`),$a=new RegExp(`^rg\\\nba\\\\(${X},${X},${X},${qe}\\\\)$`),Na=new RegExp(`^hsl\\\\(${qe},${X},${X}\\\\)$`),Ta=new RegExp(`^hsla\\\\(${qe},${X},${X},${qe}\\\\)$`),Zr={aliceblue:15792383,antiquewhite:16444375,\naqua:65535,aquamarine:8388564,azure:15794175,beige:16119260,bisque:16770244,black:0,blanchedalmond:16772045,blue:255,blueviolet:9055202,brown:10824234,burlywood:14596231,\ncadetblue:6266528,chartreuse:8388352,chocolate:13789470,coral:16744272,cornflowerblue:6591981,cornsilk:16775388,crimson:14423100,cyan:65535,darkblue:139,darkcyan:35723,\ndarkgoldenrod:12092939,darkgray:11119017,darkgreen:25600,darkgrey:11119017,darkkhaki:12433259,darkmagenta:9109643,darkolivegreen:5597999,darkorange:16747520,darkorchid:10040012,\ndarkred:9109504,darksalmon:15308410,darkseagreen:9419919,darkslateblue:4734347,darkslategray:3100495,darkslategrey:3100495,darkturquoise:52945,darkviolet:9699539,\ndeeppink:16716947,deepskyblue:49151,dimgray:6908265,dimgrey:6908265,dodgerblue:2003199,firebrick:11674146,floralwhite:16775920,forestgreen:2263842,fuchsia:16711935,\ngainsboro:14474460,ghostwhite:16316671,gold:16766720,goldenrod:14329120,gray:8421504,green:32768,greenyellow:11403055,grey:8421504,honeydew:15794160,hotpink:16738740,\nindianred:13458524,indigo:4915330,ivory:16777200,khaki:15787660,lavender:15132410,lavenderblush:16773365,lawngreen:8190976,lemonchiffon:16775885,lightblue:11393254,\nlightcoral:15761536,lightcyan:14745599,lightgoldenrodyellow:16448210,lightgray:13882323,lightgreen:9498256,lightgrey:13882323,lightpink:16758465,lightsalmon:16752762,\nlightseagreen:2142890,lightskyblue:8900346,lightslategray:7833753,lightslategrey:7833753,lightsteelblue:11584734,lightyellow:16777184,lime:65280,limegreen:3329330,\nlinen:16445670,magenta:16711935,maroon:8388608,mediumaquamarine:6737322,mediumblue:205,mediumorchid:12211667,mediumpurple:9662683,mediumseagreen:3978097,mediumslateblue:8087790,\nmediumspringgreen:64154,mediumturquoise:4772300,mediumvioletred:13047173,midnightblue:1644912,mintcream:16121850,mistyrose:16770273,moccasin:16770229,navajowhite:16768685,\nnavy:128,oldlace:16643558,olive:8421376,olivedrab:7048739,orange:16753920,orangered:16729344,orchid:14315734,palegoldenrod:15657130,palegreen:10025880,paleturquoise:11529966,\npalevioletred:14381203,papayawhip:16773077,peachpuff:16767673,peru:13468991,pink:16761035,plum:14524637,powderblue:11591910,purple:8388736,rebeccapurple:6697881,\nred:16711680,rosybrown:12357519,royalblue:4286945,saddlebrown:9127187,salmon:16416882,sandybrown:16032864,seagreen:3050327,seashell:16774638,sienna:10506797,silver:12632256,\nskyblue:8900331,slateblue:6970061,slategray:7372944,slategrey:7372944,snow:16775930,springgreen:65407,steelblue:4620980,tan:13808780,teal:32896,thistle:14204888,\ntomato:16737095,turquoise:4251856,violet:15631086,wheat:16113331,white:16777215,whitesmoke:16119285,yellow:16776960,yellowgreen:10145074};Ee(fe,Oe,{copy(e){return Object.\nassign(new this.constructor,this,e)},displayable(){return this.rgb().displayable()},hex:Jr,formatHex:Jr,formatHex8:Ca,formatHsl:Aa,formatRgb:eo,toString:eo});function Jr(){\nreturn this.rgb().formatHex()}function Ca(){return this.rgb().formatHex8()}function Aa(){return co(this).formatHsl()}function eo(){return this.rgb().formatRgb()}\nfunction Oe(e){var t,n;return e=(e+"").trim().toLowerCase(),(t=Ma.exec(e))?(n=t[1].length,t=parseInt(t[1],16),n===6?to(t):n===3?new O(t>>8&15|t>>4&240,t>>4&15|t&\n240,(t&15)<<4|t&15,1):n===8?wt(t>>24&255,t>>16&255,t>>8&255,(t&255)/255):n===4?wt(t>>12&15|t>>8&240,t>>8&15|t>>4&240,t>>4&15|t&240,((t&15)<<4|t&15)/255):null):(t=\nka.exec(e))?new O(t[1],t[2],t[3],1):(t=Sa.exec(e))?new O(t[1]*255/100,t[2]*255/100,t[3]*255/100,1):(t=Pa.exec(e))?wt(t[1],t[2],t[3],t[4]):(t=$a.exec(e))?wt(t[1]*\n255/100,t[2]*255/100,t[3]*255/100,t[4]):(t=Na.exec(e))?oo(t[1],t[2]/100,t[3]/100,1):(t=Ta.exec(e))?oo(t[1],t[2]/100,t[3]/100,t[4]):Zr.hasOwnProperty(e)?to(Zr[e]):\ne==="transparent"?new O(NaN,NaN,NaN,0):null}function to(e){return new O(e>>16&255,e>>8&255,e&255,1)}function wt(e,t,n,r){return r<=0&&(e=t=n=NaN),new O(e,t,n,r)}\nfunction kn(e){return e instanceof fe||(e=Oe(e)),e?(e=e.rgb(),new O(e.r,e.g,e.b,e.opacity)):new O}function Ye(e,t,n,r){return arguments.length===1?kn(e):new O(e,\nt,n,r??1)}function O(e,t,n,r){this.r=+e,this.g=+t,this.b=+n,this.opacity=+r}Ee(O,Ye,ze(fe,{brighter(e){return e=e==null?Le:Math.pow(Le,e),new O(this.r*e,this.g*\ne,this.b*e,this.opacity)},darker(e){return e=e==null?ve:Math.pow(ve,e),new O(this.r*e,this.g*e,this.b*e,this.opacity)},rgb(){return this},clamp(){return new O(xe(\nthis.r),xe(this.g),xe(this.b),Mt(this.opacity))},displayable(){return-.5<=this.r&&this.r<255.5&&-.5<=this.g&&this.g<255.5&&-.5<=this.b&&this.b<255.5&&0<=this.opacity&&\nthis.opacity<=1},hex:no,formatHex:no,formatHex8:La,formatRgb:ro,toString:ro}));function no(){return`#${be(this.r)}${be(this.g)}${be(this.b)}`}function La(){return`\\\n#${be(this.r)}${be(this.g)}${be(this.b)}${be((isNaN(this.opacity)?1:this.opacity)*255)}`}function ro(){let e=Mt(this.opacity);return`${e===1?"rgb(":"rgba("}${xe(\nthis.r)}, ${xe(this.g)}, ${xe(this.b)}${e===1?")":`, ${e})`}`}function Mt(e){return isNaN(e)?1:Math.max(0,Math.min(1,e))}function xe(e){return Math.max(0,Math.min(\n255,Math.round(e)||0))}function be(e){return e=xe(e),(e<16?"0":"")+e.toString(16)}function oo(e,t,n,r){return r<=0?e=t=n=NaN:n<=0||n>=1?e=t=NaN:t<=0&&(e=NaN),new G(\ne,t,n,r)}function co(e){if(e instanceof G)return new G(e.h,e.s,e.l,e.opacity);if(e instanceof fe||(e=Oe(e)),!e)return new G;if(e instanceof G)return e;e=e.rgb();\nvar t=e.r/255,n=e.g/255,r=e.b/255,i=Math.min(t,n,r),o=Math.max(t,n,r),a=NaN,s=o-i,c=(o+i)/2;return s?(t===o?a=(n-r)/s+(n<r)*6:n===o?a=(r-t)/s+2:a=(t-n)/s+4,s/=c<\n.5?o+i:2-o-i,a*=60):s=c>0&&c<1?0:a,new G(a,s,c,e.opacity)}function St(e,t,n,r){return arguments.length===1?co(e):new G(e,t,n,r??1)}function G(e,t,n,r){this.h=+e,\nthis.s=+t,this.l=+n,this.opacity=+r}Ee(G,St,ze(fe,{brighter(e){return e=e==null?Le:Math.pow(Le,e),new G(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=\ne==null?ve:Math.pow(ve,e),new G(this.h,this.s,this.l*e,this.opacity)},rgb(){var e=this.h%360+(this.h<0)*360,t=isNaN(e)||isNaN(this.s)?0:this.s,n=this.l,r=n+(n<.5?\nn:1-n)*t,i=2*n-r;return new O(bn(e>=240?e-240:e+120,i,r),bn(e,i,r),bn(e<120?e+240:e-120,i,r),this.opacity)},clamp(){return new G(io(this.h),vt(this.s),vt(this.l),\nMt(this.opacity))},displayable(){return(0<=this.s&&this.s<=1||isNaN(this.s))&&0<=this.l&&this.l<=1&&0<=this.opacity&&this.opacity<=1},formatHsl(){let e=Mt(this.\nopacity);return`${e===1?"hsl(":"hsla("}${io(this.h)}, ${vt(this.s)*100}%, ${vt(this.l)*100}%${e===1?")":`, ${e})`}`}}));function io(e){return e=(e||0)%360,e<0?e+\n360:e}function vt(e){return Math.max(0,Math.min(1,e||0))}function bn(e,t,n){return(e<60?t+(n-t)*e/60:e<180?n:e<240?t+(n-t)*(240-e)/60:t)*255}var uo=Math.PI/180,\nfo=180/Math.PI,kt=18,mo=.96422,po=1,ho=.82521,go=4/29,Ae=6/29,_o=3*Ae*Ae,Ea=Ae*Ae*Ae;function yo(e){if(e instanceof Z)return new Z(e.l,e.a,e.b,e.opacity);if(e instanceof\noe)return xo(e);e instanceof O||(e=kn(e));var t=Mn(e.r),n=Mn(e.g),r=Mn(e.b),i=xn((.2225045*t+.7168786*n+.0606169*r)/po),o,a;return t===n&&n===r?o=a=i:(o=xn((.4360747*\nt+.3850649*n+.1430804*r)/mo),a=xn((.0139322*t+.0971045*n+.7141733*r)/ho)),new Z(116*i-16,500*(o-i),200*(i-a),e.opacity)}function bo(e,t,n,r){return arguments.length===1?yo(e):new Z(e,t,n,r??1)}function Z(e,t,n,r){this.l=+e,this.a=+t,this.b=+n,this.opacity=+r}Ee(Z,bo,ze(fe,{brighter(e){\nreturn new Z(this.l+kt*(e??1),this.a,this.b,this.opacity)},darker(e){return new Z(this.l-kt*(e??1),this.a,this.b,this.opacity)},rgb(){var e=(this.l+16)/116,t=isNaN(\nthis.a)?e:e+this.a/500,n=isNaN(this.b)?e:e-this.b/200;return t=mo*wn(t),e=po*wn(e),n=ho*wn(n),new O(vn(3.1338561*t-1.6168667*e-.4906146*n),vn(-.9787684*t+1.9161415*\ne+.033454*n),vn(.0719453*t-.2289914*e+1.4052427*n),this.opacity)}}));function xn(e){return e>Ea?Math.pow(e,1/3):e/_o+go}function wn(e){return e>Ae?e*e*e:_o*(e-go)}\nfunction vn(e){return 255*(e<=.0031308?12.92*e:1.055*Math.pow(e,1/2.4)-.055)}function Mn(e){return(e/=255)<=.04045?e/12.92:Math.pow((e+.055)/1.055,2.4)}function Oa(e){\nif(e instanceof oe)return new oe(e.h,e.c,e.l,e.opacity);if(e instanceof Z||(e=yo(e)),e.a===0&&e.b===0)return new oe(NaN,0<e.l&&e.l<100?0:NaN,e.l,e.opacity);var t=Math.\natan2(e.b,e.a)*fo;return new oe(t<0?t+360:t,Math.sqrt(e.a*e.a+e.b*e.b),e.l,e.opacity)}function Pt(e,t,n,r){return arguments.length===1?Oa(e):new oe(e,t,n,r??1)}function oe(e,t,n,r){this.h=+e,this.c=+t,this.l=+n,this.opacity=+r}function xo(e){if(isNaN(\ne.h))return new Z(e.l,0,0,e.opacity);var t=e.h*uo;return new Z(e.l,Math.cos(t)*e.c,Math.sin(t)*e.c,e.opacity)}Ee(oe,Pt,ze(fe,{brighter(e){return new oe(this.h,this.\nc,this.l+kt*(e??1),this.opacity)},darker(e){return new oe(this.h,this.c,this.l-kt*(e??1),this.opacity)},rgb(){return xo(this).rgb()}}));var wo=-.14861,Sn=1.78277,\nPn=-.29227,$t=-.90649,Ge=1.97294,ao=Ge*$t,so=Ge*Sn,lo=Sn*Pn-$t*wo;function Ia(e){if(e instanceof we)return new we(e.h,e.s,e.l,e.opacity);e instanceof O||(e=kn(e));\nvar t=e.r/255,n=e.g/255,r=e.b/255,i=(lo*r+ao*t-so*n)/(lo+ao-so),o=r-i,a=(Ge*(n-i)-Pn*o)/$t,s=Math.sqrt(a*a+o*o)/(Ge*i*(1-i)),c=s?Math.atan2(a,o)*fo-120:NaN;return new we(\nc<0?c+360:c,s,i,e.opacity)}function Nt(e,t,n,r){return arguments.length===1?Ia(e):new we(e,t,n,r??1)}function we(e,t,n,r){this.h=+e,this.s=+t,this.l=+n,this.opacity=\n+r}Ee(we,Nt,ze(fe,{brighter(e){return e=e==null?Le:Math.pow(Le,e),new we(this.h,this.s,this.l*e,this.opacity)},darker(e){return e=e==null?ve:Math.pow(ve,e),new we(\nthis.h,this.s,this.l*e,this.opacity)},rgb(){var e=isNaN(this.h)?0:(this.h+120)*uo,t=+this.l,n=isNaN(this.s)?0:this.s*t*(1-t),r=Math.cos(e),i=Math.sin(e);return new O(\n255*(t+n*(wo*r+Sn*i)),255*(t+n*(Pn*r+$t*i)),255*(t+n*(Ge*r)),this.opacity)}}));function So(e,t,n,r,i){var o=e*e,a=o*e;return((1-3*e+3*o-a)*t+(4-6*o+3*a)*n+(1+3*e+3*o-3*a)*r+a*i)/6}function Fa(e){var t=e.length-1;return function(n){var r=n<=\n0?n=0:n>=1?(n=1,t-1):Math.floor(n*t),i=e[r],o=e[r+1],a=r>0?e[r-1]:2*i-o,s=r<t-1?e[r+2]:2*o-i;return So((n-r/t)*t,a,i,o,s)}}function Ra(e){var t=e.length;return function(n){\nvar r=Math.floor(((n%=1)<0?++n:n)*t),i=e[(r+t-1)%t],o=e[r%t],a=e[(r+1)%t],s=e[(r+2)%t];return So((n-r/t)*t,i,o,a,s)}}var Ct=e=>()=>e;function Po(e,t){return function(n){\nreturn e+n*t}}function Ba(e,t,n){return e=Math.pow(e,n),t=Math.pow(t,n)-e,n=1/n,function(r){return Math.pow(e+r*t,n)}}function Cn(e,t){var n=t-e;return n?Po(e,n>\n180||n<-180?n-360*Math.round(n/360):n):Ct(isNaN(e)?t:e)}function Da(e){return(e=+e)==1?U:function(t,n){return n-t?Ba(t,n,e):Ct(isNaN(t)?n:t)}}function U(e,t){var n=t-\ne;return n?Po(e,n):Ct(isNaN(e)?t:e)}var vo=(function e(t){var n=Da(t);function r(i,o){var a=n((i=Ye(i)).r,(o=Ye(o)).r),s=n(i.g,o.g),c=n(i.b,o.b),u=U(i.opacity,o.\nopacity);return function(f){return i.r=a(f),i.g=s(f),i.b=c(f),i.opacity=u(f),i+""}}return r.gamma=e,r})(1);function $o(e){return function(t){var n=t.length,r=new Array(\nn),i=new Array(n),o=new Array(n),a,s;for(a=0;a<n;++a)s=Ye(t[a]),r[a]=s.r||0,i[a]=s.g||0,o[a]=s.b||0;return r=e(r),i=e(i),o=e(o),s.opacity=1,function(c){return s.\nr=r(c),s.g=i(c),s.b=o(c),s+""}}}var _u=$o(Fa),yu=$o(Ra);function Ka(e,t){t||(t=[]);var n=e?Math.min(t.length,e.length):0,r=t.slice(),i;return function(o){for(i=\n0;i<n;++i)r[i]=e[i]*(1-o)+t[i]*o;return r}}function Ua(e){return ArrayBuffer.isView(e)&&!(e instanceof DataView)}function Ha(e,t){var n=t?t.length:0,r=e?Math.min(n,e.length):0,i=new Array(r),o=new Array(n),a;for(a=0;a<r;++a)i[a]=At(e[a],t[a]);for(;a<n;++a)o[a]=t[a];return function(s){\nfor(a=0;a<r;++a)o[a]=i[a](s);return o}}function Va(e,t){var n=new Date;return e=+e,t=+t,function(r){return n.setTime(e*(1-r)+t*r),n}}function z(e,t){return e=+e,\nt=+t,function(n){return e*(1-n)+t*n}}function Wa(e,t){var n={},r={},i;(e===null||typeof e!="object")&&(e={}),(t===null||typeof t!="object")&&(t={});for(i in t)i in\ne?n[i]=At(e[i],t[i]):r[i]=t[i];return function(o){for(i in n)r[i]=n[i](o);return r}}var Nn=/[-+]?(?:\\d+\\.?\\d*|\\.?\\d+)(?:[eE][-+]?\\d+)?/g,$n=new RegExp(Nn.source,\n"g");function ja(e){return function(){return e}}function qa(e){return function(t){return e(t)+""}}function Ga(e,t){var n=Nn.lastIndex=$n.lastIndex=0,r,i,o,a=-1,\ns=[],c=[];for(e=e+"",t=t+"";(r=Nn.exec(e))&&(i=$n.exec(t));)(o=i.index)>n&&(o=t.slice(n,o),s[a]?s[a]+=o:s[++a]=o),(r=r[0])===(i=i[0])?s[a]?s[a]+=i:s[++a]=i:(s[++a]=\nnull,c.push({i:a,x:z(r,i)})),n=$n.lastIndex;return n<t.length&&(o=t.slice(n),s[a]?s[a]+=o:s[++a]=o),s.length<2?c[0]?qa(c[0].x):ja(t):(t=c.length,function(u){for(var f=0,\nd;f<t;++f)s[(d=c[f]).i]=d.x(u);return s.join("")})}function At(e,t){var n=typeof t,r;return t==null||n==="boolean"?Ct(t):(n==="number"?z:n==="string"?(r=Oe(t))?\n(t=r,vo):Ga:t instanceof Oe?vo:t instanceof Date?Va:Ua(t)?Ka:Array.isArray(t)?Ha:typeof t.valueOf!="function"&&typeof t.toString!="function"||isNaN(t)?Wa:z)(e,t)}function No(e,t){return e=+e,t=+t,function(n){return Math.round(e*(1-n)+t*n)}}var Mo=180/Math.PI,Tn={translateX:0,translateY:0,rotate:0,skewX:0,scaleX:1,scaleY:1};\nfunction To(e,t,n,r,i,o){var a,s,c;return(a=Math.sqrt(e*e+t*t))&&(e/=a,t/=a),(c=e*n+t*r)&&(n-=e*c,r-=t*c),(s=Math.sqrt(n*n+r*r))&&(n/=s,r/=s,c/=s),e*r<t*n&&(e=-e,\nt=-t,c=-c,a=-a),{translateX:i,translateY:o,rotate:Math.atan2(t,e)*Mo,skewX:Math.atan(c)*Mo,scaleX:a,scaleY:s}}var Tt;function za(e){let t=new(typeof DOMMatrix==\n"function"?DOMMatrix:WebKitCSSMatrix)(e+"");return t.isIdentity?Tn:To(t.a,t.b,t.c,t.d,t.e,t.f)}function Ya(e){return e==null||(Tt||(Tt=document.createElementNS(\n"http://www.w3.org/2000/svg","g")),Tt.setAttribute("transform",e),!(e=Tt.transform.baseVal.consolidate()))?Tn:(e=e.matrix,To(e.a,e.b,e.c,e.d,e.e,e.f))}function Co(e,t,n,r){\nfunction i(u){return u.length?u.pop()+" ":""}function o(u,f,d,m,p,_){if(u!==d||f!==m){var h=p.push("translate(",null,t,null,n);_.push({i:h-4,x:z(u,d)},{i:h-2,x:z(\nf,m)})}else(d||m)&&p.push("translate("+d+t+m+n)}function a(u,f,d,m){u!==f?(u-f>180?f+=360:f-u>180&&(u+=360),m.push({i:d.push(i(d)+"rotate(",null,r)-2,x:z(u,f)})):\nf&&d.push(i(d)+"rotate("+f+r)}function s(u,f,d,m){u!==f?m.push({i:d.push(i(d)+"skewX(",null,r)-2,x:z(u,f)}):f&&d.push(i(d)+"skewX("+f+r)}function c(u,f,d,m,p,_){\nif(u!==d||f!==m){var h=p.push(i(p)+"scale(",null,",",null,")");_.push({i:h-4,x:z(u,d)},{i:h-2,x:z(f,m)})}else(d!==1||m!==1)&&p.push(i(p)+"scale("+d+","+m+")")}return function(u,f){\nvar d=[],m=[];return u=e(u),f=e(f),o(u.translateX,u.translateY,f.translateX,f.translateY,d,m),a(u.rotate,f.rotate,d,m),s(u.skewX,f.skewX,d,m),c(u.scaleX,u.scaleY,\nf.scaleX,f.scaleY,d,m),u=f=null,function(p){for(var _=-1,h=m.length,b;++_<h;)d[(b=m[_]).i]=b.x(p);return d.join("")}}}var bu=Co(za,"px, ","px)","deg)"),xu=Co(Ya,\n", ",")",")"),Qa=1e-12;function ko(e){return((e=Math.exp(e))+1/e)/2}function Xa(e){return((e=Math.exp(e))-1/e)/2}function Za(e){return((e=Math.exp(2*e))-1)/(e+1)}\nvar wu=(function e(t,n,r){function i(o,a){var s=o[0],c=o[1],u=o[2],f=a[0],d=a[1],m=a[2],p=f-s,_=d-c,h=p*p+_*_,b,g;if(h<Qa)g=Math.log(m/u)/t,b=function(N){return[\ns+N*p,c+N*_,u*Math.exp(t*N*g)]};else{var y=Math.sqrt(h),w=(m*m-u*u+r*h)/(2*u*n*y),M=(m*m-u*u-r*h)/(2*m*n*y),I=Math.log(Math.sqrt(w*w+1)-w),x=Math.log(Math.sqrt(\nM*M+1)-M);g=(x-I)/t,b=function(N){var D=N*g,ie=ko(I),H=u/(n*y)*(ie*Za(t*D+I)-Xa(I));return[s+H*p,c+H*_,u*ie/ko(t*D+I)]}}return b.duration=Math.abs(g)*1e3*t/Math.\nSQRT2,b}return i.rho=function(o){var a=Math.max(.001,+o),s=a*a,c=s*s;return e(a,s,c)},i})(Math.SQRT2,2,4);function Ao(e){return function(t,n){var r=e((t=St(t)).\nh,(n=St(n)).h),i=U(t.s,n.s),o=U(t.l,n.l),a=U(t.opacity,n.opacity);return function(s){return t.h=r(s),t.s=i(s),t.l=o(s),t.opacity=a(s),t+""}}}var vu=Ao(Cn),Mu=Ao(\nU);function Lo(e){return function(t,n){var r=e((t=Pt(t)).h,(n=Pt(n)).h),i=U(t.c,n.c),o=U(t.l,n.l),a=U(t.opacity,n.opacity);return function(s){return t.h=r(s),t.c=i(\ns),t.l=o(s),t.opacity=a(s),t+""}}}var ku=Lo(Cn),Su=Lo(U);function Eo(e){return(function t(n){n=+n;function r(i,o){var a=e((i=Nt(i)).h,(o=Nt(o)).h),s=U(i.s,o.s),\nc=U(i.l,o.l),u=U(i.opacity,o.opacity);return function(f){return i.h=a(f),i.s=s(f),i.l=c(Math.pow(f,n)),i.opacity=u(f),i+""}}return r.gamma=t,r})(1)}var Pu=Eo(Cn),\n$u=Eo(U);function Ja(e){return Math.abs(e=Math.round(e))>=1e21?e.toLocaleString("en").replace(/,/g,""):e.toString(10)}function Et(e,t){if(!isFinite(e)||e===0)return null;\nvar n=(e=t?e.toExponential(t-1):e.toExponential()).indexOf("e"),r=e.slice(0,n);return[r.length>1?r[0]+r.slice(2):r,+e.slice(n+1)]}function Ie(e){return e=Et(Math.\nabs(e)),e?e[1]:NaN}function es(e,t){return function(n,r){for(var i=n.length,o=[],a=0,s=e[0],c=0;i>0&&s>0&&(c+s+1>r&&(s=Math.max(1,r-c)),o.push(n.substring(i-=s,\ni+s)),!((c+=s+1)>r));)s=e[a=(a+1)%e.length];return o.reverse().join(t)}}function ts(e){return function(t){return t.replace(/[0-9]/g,function(n){return e[+n]})}}\nvar ns=/^(?:(.)?([<>=^]))?([+\\-( ])?([$#])?(0)?(\\d+)?(,)?(\\.\\d+)?(~)?([a-z%])?$/i;function Fe(e){if(!(t=ns.exec(e)))throw new Error("invalid format: "+e);var t;\nreturn new An({fill:t[1],align:t[2],sign:t[3],symbol:t[4],zero:t[5],width:t[6],comma:t[7],precision:t[8]&&t[8].slice(1),trim:t[9],type:t[10]})}Fe.prototype=An.prototype;\nfunction An(e){this.fill=e.fill===void 0?" ":e.fill+"",this.align=e.align===void 0?">":e.align+"",this.sign=e.sign===void 0?"-":e.sign+"",this.symbol=e.symbol===\nvoid 0?"":e.symbol+"",this.zero=!!e.zero,this.width=e.width===void 0?void 0:+e.width,this.comma=!!e.comma,this.precision=e.precision===void 0?void 0:+e.precision,\nthis.trim=!!e.trim,this.type=e.type===void 0?"":e.type+""}An.prototype.toString=function(){return this.fill+this.align+this.sign+this.symbol+(this.zero?"0":"")+\n(this.width===void 0?"":Math.max(1,this.width|0))+(this.comma?",":"")+(this.precision===void 0?"":"."+Math.max(0,this.precision|0))+(this.trim?"~":"")+this.type};\nfunction rs(e){e:for(var t=e.length,n=1,r=-1,i;n<t;++n)switch(e[n]){case".":r=i=n;break;case"0":r===0&&(r=n),i=n;break;default:if(!+e[n])break e;r>0&&(r=0);break}\nreturn r>0?e.slice(0,r)+e.slice(i+1):e}var Ot;function os(e,t){var n=Et(e,t);if(!n)return Ot=void 0,e.toPrecision(t);var r=n[0],i=n[1],o=i-(Ot=Math.max(-8,Math.\nmin(8,Math.floor(i/3)))*3)+1,a=r.length;return o===a?r:o>a?r+new Array(o-a+1).join("0"):o>0?r.slice(0,o)+"."+r.slice(o):"0."+new Array(1-o).join("0")+Et(e,Math.\nmax(0,t+o-1))[0]}function Oo(e,t){var n=Et(e,t);if(!n)return e+"";var r=n[0],i=n[1];return i<0?"0."+new Array(-i).join("0")+r:r.length>i+1?r.slice(0,i+1)+"."+r.\nslice(i+1):r+new Array(i-r.length+2).join("0")}var Io={"%":(e,t)=>(e*100).toFixed(t),b:e=>Math.round(e).toString(2),c:e=>e+"",d:Ja,e:(e,t)=>e.toExponential(t),f:(e,t)=>e.\ntoFixed(t),g:(e,t)=>e.toPrecision(t),o:e=>Math.round(e).toString(8),p:(e,t)=>Oo(e*100,t),r:Oo,s:os,X:e=>Math.round(e).toString(16).toUpperCase(),x:e=>Math.round(\ne).toString(16)};function Fo(e){return e}var Ro=Array.prototype.map,Bo=["y","z","a","f","p","n","\\xB5","m","","k","M","G","T","P","E","Z","Y"];function is(e){var t=e.\ngrouping===void 0||e.thousands===void 0?Fo:es(Ro.call(e.grouping,Number),e.thousands+""),n=e.currency===void 0?"":e.currency[0]+"",r=e.currency===void 0?"":e.currency[1]+\n"",i=e.decimal===void 0?".":e.decimal+"",o=e.numerals===void 0?Fo:ts(Ro.call(e.numerals,String)),a=e.percent===void 0?"%":e.percent+"",s=e.minus===void 0?"\\u2212":\ne.minus+"",c=e.nan===void 0?"NaN":e.nan+"";function u(d,m){d=Fe(d);var p=d.fill,_=d.align,h=d.sign,b=d.symbol,g=d.zero,y=d.width,w=d.comma,M=d.precision,I=d.trim,\nx=d.type;x==="n"?(w=!0,x="g"):Io[x]||(M===void 0&&(M=12),I=!0,x="g"),(g||p==="0"&&_==="=")&&(g=!0,p="0",_="=");var N=(m&&m.prefix!==void 0?m.prefix:"")+(b==="$"?\nn:b==="#"&&/[boxX]/.test(x)?"0"+x.toLowerCase():""),D=(b==="$"?r:/[%p]/.test(x)?a:"")+(m&&m.suffix!==void 0?m.suffix:""),ie=Io[x],H=/[defgprs%]/.test(x);M=M===void 0?\n6:/[gprs]/.test(x)?Math.max(1,Math.min(21,M)):Math.max(0,Math.min(20,M));function Y(v){var A=N,R=D,ke,Vn,Ze;if(x==="c")R=ie(v)+R,v="";else{v=+v;var Je=v<0||1/v<\n0;if(v=isNaN(v)?c:ie(Math.abs(v),M),I&&(v=rs(v)),Je&&+v==0&&h!=="+"&&(Je=!1),A=(Je?h==="("?h:s:h==="-"||h==="("?"":h)+A,R=(x==="s"&&!isNaN(v)&&Ot!==void 0?Bo[8+\nOt/3]:"")+R+(Je&&h==="("?")":""),H){for(ke=-1,Vn=v.length;++ke<Vn;)if(Ze=v.charCodeAt(ke),48>Ze||Ze>57){R=(Ze===46?i+v.slice(ke+1):v.slice(ke))+R,v=v.slice(0,ke);\nbreak}}}w&&!g&&(v=t(v,1/0));var et=A.length+v.length+R.length,J=et<y?new Array(y-et+1).join(p):"";switch(w&&g&&(v=t(J+v,J.length?y-R.length:1/0),J=""),_){case"<":\nv=A+v+R+J;break;case"=":v=A+J+v+R;break;case"^":v=J.slice(0,et=J.length>>1)+A+v+R+J.slice(et);break;default:v=J+A+v+R;break}return o(v)}return Y.toString=function(){\nreturn d+""},Y}function f(d,m){var p=Math.max(-8,Math.min(8,Math.floor(Ie(m)/3)))*3,_=Math.pow(10,-p),h=u((d=Fe(d),d.type="f",d),{suffix:Bo[8+p/3]});return function(b){\nreturn h(_*b)}}return{format:u,formatPrefix:f}}var Lt,It,Ln;as({thousands:",",grouping:[3],currency:["$",""]});function as(e){return Lt=is(e),It=Lt.format,Ln=Lt.\nformatPrefix,Lt}function Do(e){return Math.max(0,-Ie(Math.abs(e)))}function Ko(e,t){return Math.max(0,Math.max(-8,Math.min(8,Math.floor(Ie(t)/3)))*3-Ie(Math.abs(\ne)))}function Uo(e,t){return e=Math.abs(e),t=Math.abs(t)-e,Math.max(0,Ie(t)-Ie(e))+1}function qo(e,t){switch(arguments.length){case 0:break;case 1:this.range(e);break;default:this.range(t).domain(e);break}return this}function ss(e){return function(){return e}}function ls(e){return+e}var Ho=[0,1];function Re(e){return e}function En(e,t){return(t-=e=+e)?function(n){return(n-e)/\nt}:ss(isNaN(t)?NaN:.5)}function cs(e,t){var n;return e>t&&(n=e,e=t,t=n),function(r){return Math.max(e,Math.min(t,r))}}function us(e,t,n){var r=e[0],i=e[1],o=t[0],\na=t[1];return i<r?(r=En(i,r),o=n(a,o)):(r=En(r,i),o=n(o,a)),function(s){return o(r(s))}}function fs(e,t,n){var r=Math.min(e.length,t.length)-1,i=new Array(r),o=new Array(\nr),a=-1;for(e[r]<e[0]&&(e=e.slice().reverse(),t=t.slice().reverse());++a<r;)i[a]=En(e[a],e[a+1]),o[a]=n(t[a],t[a+1]);return function(s){var c=zr(e,s,1,r)-1;return o[c](\ni[c](s))}}function Go(e,t){return t.domain(e.domain()).range(e.range()).interpolate(e.interpolate()).clamp(e.clamp()).unknown(e.unknown())}function zo(){var e=Ho,\nt=Ho,n=At,r,i,o,a=Re,s,c,u;function f(){var m=Math.min(e.length,t.length);return a!==Re&&(a=cs(e[0],e[m-1])),s=m>2?fs:us,c=u=null,d}function d(m){return m==null||\nisNaN(m=+m)?o:(c||(c=s(e.map(r),t,n)))(r(a(m)))}return d.invert=function(m){return a(i((u||(u=s(t,e.map(r),z)))(m)))},d.domain=function(m){return arguments.length?\n(e=Array.from(m,ls),f()):e.slice()},d.range=function(m){return arguments.length?(t=Array.from(m),f()):t.slice()},d.rangeRound=function(m){return t=Array.from(m),\nn=No,f()},d.clamp=function(m){return arguments.length?(a=m?!0:Re,f()):a!==Re},d.interpolate=function(m){return arguments.length?(n=m,f()):n},d.unknown=function(m){\nreturn arguments.length?(o=m,d):o},function(m,p){return r=m,i=p,f()}}function ms(){return zo()(Re,Re)}function ps(e,t,n,r){var i=Xr(e,t,n),o;switch(r=Fe(r??",f"),\nr.type){case"s":{var a=Math.max(Math.abs(e),Math.abs(t));return r.precision==null&&!isNaN(o=Ko(i,a))&&(r.precision=o),Ln(r,a)}case"":case"e":case"g":case"p":case"\\\nr":{r.precision==null&&!isNaN(o=Uo(i,Math.max(Math.abs(e),Math.abs(t))))&&(r.precision=o-(r.type==="e"));break}case"f":case"%":{r.precision==null&&!isNaN(o=Do(i))&&\n(r.precision=o-(r.type==="%")*2);break}}return It(r)}function ds(e){var t=e.domain;return e.ticks=function(n){var r=t();return xt(r[0],r[r.length-1],n??10)},e.tickFormat=\nfunction(n,r){var i=t();return ps(i[0],i[i.length-1],n??10,r)},e.nice=function(n){n==null&&(n=10);var r=t(),i=0,o=r.length-1,a=r[i],s=r[o],c,u,f=10;for(s<a&&(u=\na,a=s,s=u,u=i,i=o,o=u);f-- >0;){if(u=bt(a,s,n),u===c)return r[i]=a,r[o]=s,t(r);if(u>0)a=Math.floor(a/u)*u,s=Math.ceil(s/u)*u;else if(u<0)a=Math.ceil(a*u)/u,s=Math.\nfloor(s*u)/u;else break;c=u}return e},e}function Be(){var e=ms();return e.copy=function(){return Go(e,Be())},qo.apply(e,arguments),ds(e)}function hs(e,t){e=e.slice();var n=0,r=e.length-1,i=e[n],o=e[r],a;return o<i&&(a=n,n=r,r=a,a=i,i=o,o=a),e[n]=t.floor(i),e[r]=t.ceil(o),e}function Vo(e){return Math.\nlog(e)}function Wo(e){return Math.exp(e)}function gs(e){return-Math.log(-e)}function _s(e){return-Math.exp(-e)}function ys(e){return isFinite(e)?+("1e"+e):e<0?0:\ne}function bs(e){return e===10?ys:e===Math.E?Math.exp:t=>Math.pow(e,t)}function xs(e){return e===Math.E?Math.log:e===10&&Math.log10||e===2&&Math.log2||(e=Math.log(\ne),t=>Math.log(t)/e)}function jo(e){return(t,n)=>-e(-t,n)}function ws(e){let t=e(Vo,Wo),n=t.domain,r=10,i,o;function a(){return i=xs(r),o=bs(r),n()[0]<0?(i=jo(i),\no=jo(o),e(gs,_s)):e(Vo,Wo),t}return t.base=function(s){return arguments.length?(r=+s,a()):r},t.domain=function(s){return arguments.length?(n(s),a()):n()},t.ticks=\ns=>{let c=n(),u=c[0],f=c[c.length-1],d=f<u;d&&([u,f]=[f,u]);let m=i(u),p=i(f),_,h,b=s==null?10:+s,g=[];if(!(r%1)&&p-m<b){if(m=Math.floor(m),p=Math.ceil(p),u>0){\nfor(;m<=p;++m)for(_=1;_<r;++_)if(h=m<0?_/o(-m):_*o(m),!(h<u)){if(h>f)break;g.push(h)}}else for(;m<=p;++m)for(_=r-1;_>=1;--_)if(h=m>0?_/o(-m):_*o(m),!(h<u)){if(h>\nf)break;g.push(h)}g.length*2<b&&(g=xt(u,f,b))}else g=xt(m,p,Math.min(p-m,b)).map(o);return d?g.reverse():g},t.tickFormat=(s,c)=>{if(s==null&&(s=10),c==null&&(c=\nr===10?"s":","),typeof c!="function"&&(!(r%1)&&(c=Fe(c)).precision==null&&(c.trim=!0),c=It(c)),s===1/0)return c;let u=Math.max(1,r*s/t.ticks().length);return f=>{\nlet d=f/o(Math.round(i(f)));return d*r<r-.5&&(d*=r),d<=u?c(f):""}},t.nice=()=>n(hs(n(),{floor:s=>o(Math.floor(i(s))),ceil:s=>o(Math.ceil(i(s)))})),t}function On(){\nlet e=ws(zo()).domain([1,10]);return e.copy=()=>Go(e,On()).base(e.base()),qo.apply(e,arguments),e}var In=380,Qe=66,Ft=In-28;function Qo(e,t){let n=e.reduce((o,a)=>Math.min(o,a),Number.POSITIVE_INFINITY),r=e.reduce((o,a)=>Math.max(o,a),0),i=Math.max(.1*(r-n),\n.05*r-(r-n)/2);return Be([Math.max(0,n-i),r+i],t)}var Yo=e=>e.map(t=>$(t,"ns")).join(", ");function Xo({before:e,after:t}){let n=Qo([...e,...t],[Qe,Ft]),r=[{label:"\\\nBaseline",name:"before",values:e,y:14},{label:"Candidate",name:"after",values:t,y:38}];return l(k,{children:[l("svg",{class:"chart small",viewBox:`0 0 ${In} 72`,\nrole:"img","aria-label":"Time per call in each run",children:[n.ticks(3).map(i=>l("g",{transform:`translate(${n(i)})`,children:[l("line",{class:"grid",y1:2,y2:52}),\nl("text",{y:66,"text-anchor":"middle",children:$(i,"ns")})]})),r.map(({label:i,name:o,values:a,y:s})=>l("g",{transform:`translate(0 ${s})`,children:[l("text",{dy:4,\nchildren:i}),a.map(c=>l("circle",{class:`dot ${o}`,cx:n(c),r:4.5}))]}))]}),l("p",{class:"note",children:["Baseline: ",Yo(e),".",l("br",{}),"Candidate: ",Yo(t),"\\\n."]})]})}function Zo({history:e,now:t}){let{commits:n}=T().section,{ns:r,steps:i,outliers:o}=e,a=t===void 0?r:[...r,t],s=Be([0,Math.max(1,a.length-1)],[Qe,Ft]),\nc=Qo(a,[104,6]),u=d=>pn(n[e.commits[d]??-1]||`profile ${d+1}`),f=r.flatMap((d,m)=>o.includes(m)?[]:`${s(m)},${c(d)}`);return l(k,{children:[l("h3",{children:"Hi\\\nstory"}),l("svg",{class:"chart small history",viewBox:`0 0 ${In} 124`,role:"img","aria-label":"Time per call, oldest first",children:[c.ticks(3).map(d=>l("g",{transform:`\\\ntranslate(0 ${c(d)})`,children:[l("line",{class:"grid",x1:Qe-6,x2:Ft+6}),l("text",{x:Qe-10,dy:4,"text-anchor":"end",children:$(d,"ns")})]})),i.map(d=>l("line",{\nclass:"step",transform:`translate(${s(d-.5)})`,y1:2,y2:106})),l("polyline",{points:f.join(" ")}),r.map((d,m)=>l("g",{transform:`translate(${s(m)} ${c(d)})`,children:[\nl("title",{children:`${u(m)}: ${$(d,"ns")}`}),o.includes(m)?l("path",{class:"cross",d:"M-3-3 3 3M-3 3 3-3"}):l("circle",{class:"dot before",r:3})]})),t!==void 0&&\nl("circle",{class:"dot after",cx:s(r.length),cy:c(t),r:4.5}),l("text",{x:Qe,y:120,children:u(0)}),l("text",{x:Ft+6,y:120,"text-anchor":"end",children:t===void 0?\nu(r.length-1):"candidate"})]}),l("p",{class:"note",children:[i.length>0?`Dashed: a new level from ${i.map(u).join(", ")}.`:"No step in this history.",o.length>0&&\n" Crosses: disturbed jobs, which were left out."]})]})}function Jo({kernel:e}){let{name:t,formerName:n,before:r,after:i,time:o,history:a,judgedShapes:s,code:c}=e,{live:u}=T(),f=te(e.flag?.phrase??[]),d=[...new Set([\nr?.occupancyLimit,i?.occupancyLimit].filter(Boolean))];return l("div",{class:"kernel",children:[l(Sr,{name:t,live:u}),n&&l("pre",{class:"full-name",children:`In\\\n the baseline: ${n}`}),l(ye,{remarks:e.remarks?.filter(({phrase:m})=>te(m)!==f)}),l("div",{class:"panels",children:[l("div",{children:[o&&l(k,{children:[l("h3",\n{children:"Time per call in each run"}),l(Xo,{before:o.beforeRuns,after:o.afterRuns}),l("p",{class:"note",children:[l(re,{phrase:Rr(o)})," after warm-up. A slow\\\ndown from ",se(o.detectable)," ","would show. ",o.interval&&`${Br}.`]})]}),a&&l(Zo,{history:a,now:o?.after}),l(Kr,{kernel:e}),d.length>0&&l("p",{class:"note",children:[\n"Occupancy ",d.length>1?"was":"is"," limited by ",d.join(", and now is by "),"."]}),Dr(i,r,{whole:o&&i&&{...o,calls:i.calls},shapes:s}).map(m=>l(Q,{table:m}))]}),\nl(jr,{kernel:e})]}),c&&l(Ur,{code:c})]})}function ei({columns:e,sort:t,onSort:n}){let r=i=>{let o=t?.column===i,a=o?!t.descending:i!==$e;return l("th",{class:i.class,"aria-sort":o?t.descending?"descend\\\ning":"ascending":void 0,children:n?l("button",{type:"button",onClick:()=>n({column:i,descending:a}),children:i.title}):i.title})};return l("thead",{children:l("\\\ntr",{children:[$e,...e].map(r)})})}function ti(e){let{kernel:t,columns:n,open:r,onToggle:i}=e,{live:o}=T(),{flag:a}=t,s=Se(t.id);return l("tbody",{id:s,class:r?\n"open":void 0,children:[l("tr",{children:[l("td",{children:o?l("button",{type:"button",class:"opener","aria-expanded":r,onClick:i,children:l("code",{children:t.\nshortName})}):l("a",{class:"opener",href:`#${s}`,children:l("code",{children:t.shortName})})}),n.map(({class:c,text:u,dress:f})=>l("td",{class:c,children:f?f(u(\nt),t):u(t)}))]}),a&&a.phrase.length>0&&l("tr",{class:"why",children:l("td",{colSpan:n.length+1,children:l(ye,{remarks:[a]})})}),(r||!o)&&l("tr",{class:"detail",\nchildren:l("td",{colSpan:n.length+1,children:l(Jo,{kernel:t})})})]})}function ni({kernels:e,columns:t}){let n=[$e,...t],r=[n.map(({title:o})=>o),...e.map(o=>n.map(\n({text:a})=>a(o)))],i=n.flatMap((o,a)=>o.class?.includes("number")?[a]:[]);return l("details",{children:[l("summary",{children:[mt(e.length,"more kernel"),", wh\\\nose details need scripts"]}),l("pre",{class:"listing",children:Ir(r,i)})]})}var vs=100,Ms=20;function ri({kernels:e}){let t=T(),{section:n,read:r,live:i,address:o,keyOf:a}=t,[s,c]=j(i?vs:Ms),u=q(()=>[...n.judged?[gt]:[],...(n.isBuild?Er(\nr):Lr).filter(({key:x})=>n.kernels.some(N=>x(N,r)!==void 0))],[n,r]),f=o.get(a("sort"))??"",d=q(()=>{let x=[$e,...u].find(({title:N})=>N===f.replace(/^-/,""));return x&&\n{column:x,descending:f.startsWith("-")}},[u,f]),m=({column:x,descending:N})=>o.change({[a("sort")]:(N?"-":"")+x.title}),p=q(()=>d?Or(e,d,r):e,[e,d,r]),_=o.getAll(\n"kernel"),h=n.kernels.filter(({id:x})=>_.includes(x)),b=[...new Set([...p.slice(0,s),...h])],[g,y]=n.kernels,w=x=>h.includes(x)||x===g&&!!(g.flag||g.remarks||!y)&&\n!o.getAll("closed").includes(g.id);ft(()=>{let x=h.find(({id:D})=>D===_.at(-1)),N=x&&document.getElementById(Se(x.id));N?.querySelector("button")?.focus({preventScroll:!0}),\nrequestAnimationFrame(()=>N?.scrollIntoView())},[o.arrivals]);let M=n.kernels.reduce((x,{after:N})=>Math.max(x,N?.share??0),0),I=p.slice(s);return l("section",{\nstyle:`--largest-share:${M||1}`,children:[l("div",{class:"bar",children:[l("h2",{children:"Kernels"}),i&&l(k,{children:[l("output",{children:`${F(e.length)} of ${F(\nn.kernels.length)}`}),l(Mr,{label:"Search names and operators",query:o.get(a("search"))??"",onSearch:x=>o.change({[a("search")]:x,kernel:[]},"replace")})]})]}),\nl("table",{class:n.judged?"kernels judged":"kernels",children:[l(ei,{columns:u,sort:d,onSort:i?m:void 0}),b.map(x=>l(ti,{kernel:x,columns:u,open:w(x),onToggle:()=>mn(\nt,x,!w(x))},x.place))]}),I.length>0&&(i?l("button",{type:"button",class:"boxed more",onClick:()=>c(2*s),children:["Show ",F(Math.min(s,I.length))," more"]}):l(ni,\n{kernels:I,columns:u})),!n.isBuild&&l("p",{class:"note",children:"Time per call is after warm-up. Time in all, shares, rates and roofs include it."}),ht(b.map(({\nroof:x})=>x)).map(x=>l("p",{class:"note",children:[x,"."]}))]})}var Fn=e=>e.length*7.3;var ks=[0,4,1,7,3,5,2,6].map(e=>e*Math.PI/4),Rt=class{constructor(t){this.frame=t}frame;taken=[];reserve({x:t,y:n},r=0){this.taken.push({left:t-r,right:t+r,top:n-\nr,bottom:n+r})}reserveLine(t,n){for(let r of Bt(t,n,Math.ceil(Math.hypot(n.x-t.x,n.y-t.y)/6)))this.reserve(r)}beside(t,n,r){let{frame:i}=this,o=({left:s,right:c,\ntop:u,bottom:f})=>s>=i.left&&c<=i.right&&u>=i.top&&f<=i.bottom&&!this.taken.some(d=>s<d.right&&d.left<c&&u<d.bottom&&d.top<f),a=n.flatMap(s=>ks.map(c=>Ss(t,s,r,\nc))).find(o);return a&&this.taken.push(a),a&&{text:t,box:a}}near(t,n,r){let i=this.beside(t,n,r),[o]=n;if(i||!o)return i;for(let a=r+12;a<this.frame.right;a+=12){\nlet s=this.beside(t,[o],a);if(s)return this.reserveLine(Rn(s.box,o),o),{...s,leader:o}}}};function Ss(e,{x:t,y:n},r,i){let[o,a]=[Math.cos(i),-Math.sin(i)],s=Fn(\ne),c=t+r*o+(Math.round(o)-1)*s/2,u=n+r*a+(Math.round(a)-1)*15/2;return{left:c,right:c+s,top:u,bottom:u+15}}function Bt(e,t,n){return Array.from({length:n+1},(r,i)=>({\nx:e.x+(t.x-e.x)*i/(n||1),y:e.y+(t.y-e.y)*i/(n||1)}))}var Rn=({left:e,right:t,top:n,bottom:r},{x:i,y:o})=>({x:Math.max(e,Math.min(i,t)),y:Math.max(n,Math.min(o,r))});var Me=22,ai=20,oi=20,Ps=.2,$s={before:"Baseline",after:"Candidate"},si=({rows:e,copies:t})=>e.length+Math.sign(t.length),ii=e=>ai+Me*si(e)+6;function Ns(e,{size:t,\nelapsedNs:n,cutAtNs:r}){return[$s[e],Math.abs(t-1)>Ps&&`${t.toFixed(1)} laps long`,r!==void 0&&`its first ${se(r/n)}`].filter(Boolean).join(", ")}function li({tracks:e,\nwidth:t}){let n=T(),[r,i]=j(""),o=_e.flatMap(m=>{let p=e[m];return p?[{side:m,track:p}]:[]}),a=Math.max(...o.map(({track:m})=>m.cutAtNs??m.elapsedNs)),s=Be([0,a||\n1],[0,t]).clamp(!0),c=o.map((m,p)=>o.slice(0,p).reduce((_,{track:h})=>_+ii(h),0)),u=o.reduce((m,{track:p})=>m+ii(p),0),f=({startNs:m,durationNs:p},_,{elapsedNs:h})=>{\nlet b=`${_}: ${$(p,"ns")}, from ${$(m,"ns")} into this lap`,[g,y]=[s(m),s(Math.min(h,m+p))];return{x:+g.toFixed(1),width:+(y-g).toFixed(2),onMouseEnter:()=>i(b)}},\nd=(m,p,_)=>{let h=n.byPlace.get(m.place??-1),b=h?.shortName??"A kernel",g=f(m,b,_),y=Math.floor((g.width-6)/Fn(" ")),w=h&&ce[h.status],M=h&&(ue(h)||["new","remo\\\nved"].includes(h.status))?h.status:"steady";return l("a",{...h&&ne(n,h),class:`call ${M}`,tabindex:-1,children:[l("rect",{...g,y:p*Me+2,height:Me-4}),y>=4&&l("t\\\next",{x:g.x+3,y:p*Me+15,children:W(w?`${w} ${b}`:b,y)})]})};return l(k,{children:[l("div",{class:"pan",children:l("svg",{class:"chart timeline",style:`min-width\\\n:${t}px`,viewBox:`0 0 ${t} ${u+oi}`,"aria-label":"One lap",children:[s.ticks(Math.floor(t/110)).map(m=>s(m)<t-60&&l("g",{transform:`translate(${s(m)} ${u})`,children:[\nl("line",{class:"grid",y2:oi}),l("text",{x:4,y:14,children:$(m,"ns")})]})),o.map(({side:m,track:p},_)=>l("g",{class:m,transform:`translate(0 ${(c[_]??0)+ai})`,children:[\nl("text",{y:-5,children:Ns(m,p)}),p.idle.map(h=>l("rect",{class:"idle",...f(h,"Idle",p),height:Me*si(p)})),p.rows.map((h,b)=>h.map(g=>d(g,b,p))),p.copies.map(h=>l(\n"rect",{class:"copy",...f(h,"A copy",p),y:p.rows.length*Me+6,height:Me-12}))]}))]})}),n.live&&l("p",{class:"readout",children:r})]})}var Bn=[1,4,16],Ts={"call steady":"a kernel","call slower":"slower","call unsure":"unsure","call faster":"faster","call new":"new","call removed":"removed",copy:"\\\na copy",idle:"idle"};function ci({loops:e}){let{section:t,live:n,address:r,keyOf:i}=T(),{box:o,width:a}=pt(),s=Bn.find(m=>`${m}`===r.get(i("zoom")))??1,c=({tracks:m})=>!!(m.\nbefore??m.after),u=new Set(["call steady","copy","idle",...t.kernels.map(({status:m})=>`call ${m}`)]),[f,...d]=e.map(m=>l(k,{children:[l("h3",{children:l(re,{phrase:m.\ntitle})}),c(m)&&l(k,{children:[l(li,{tracks:m.tracks,width:s*a}),l("p",{class:"note signs",children:[Object.entries(Ts).map(([p,_])=>u.has(p)&&l("span",{children:[\nl("svg",{class:p,viewBox:"0 0 16 16","aria-hidden":"true",children:l("rect",{y:p==="copy"?4:0,width:16,height:p==="copy"?8:16})}),_]})),l("span",{children:"Kern\\\nels that overlap are on separate rows. Each side is one typical lap, or the step that holds several."})]})]}),l(Q,{table:m.table,class:"amounts"})]}));return l(\n"section",{ref:o,children:[l("div",{class:"bar",children:[l("h2",{children:"One lap"}),n&&e.some(c)&&l(He,{label:"Zoom",options:Bn.map(m=>`${m}\\xD7`),chosen:`${s}\\\n\\xD7`,onChoose:m=>r.change({[i("zoom")]:m>0?`${Bn[m]}`:""})})]}),f,d.length>0&&l("details",{children:[l("summary",{children:["Other loops (",d.length,")"]}),d]})]})}function ui(e,t){let[n,r]=e.length>0?[Math.min(...e),Math.max(...e)]:[1,1],i=Math.max(1.5,(r/n)**.07,Math.sqrt(15*n/r));return On([n/i,r*i],t)}function fi(e,t,n,r){\nlet i=n?t.flatMap(o=>[o/n/4,4*o/n]):[];return{x:ui([...e.map(({x:o})=>o),...i],[r.left,r.right]),y:ui([...e.map(({y:o})=>o),...t],[r.bottom,r.top+15])}}function Dn(e,t){\nlet[n=1,r=1]=e.domain(),i=Math.abs(e(10)-e(1)),o=Math.ceil(t/i),a=i*Math.log10(2)>=t?[1,2,5]:[1],s=[];for(let c=Math.floor(Math.log10(n));10**c<=r&&s.length<60;c+=\no)s.push(...a.map(u=>+`${u}e${c}`));return s.filter(c=>c>=n&&c<=r)}function Kn(e,{unit:t}){return t==="B"?$(e,"GB/s"):$(e,"GFLOP/s").replace("FLOP",t)}var As=["","k","M","G","T","P","E"];function mi(e,t=""){let n=Math.floor(Math.\nlog10(e)/3+1e-9),r=As[n];return r===void 0?String(e):`${Math.round(e/1e3**n)} ${r}${t}`.trim()}function pi({scales:{x:e,y:t},frame:n,view:{level:r,work:i}}){let{\nleft:o,right:a,top:s,bottom:c}=n,u=V[r],f=i.unit==="B";return l(k,{children:[Dn(e,44).map(d=>l("g",{class:"x-tick",transform:`translate(${e(d)})`,children:[l("l\\\nine",{class:"grid",y1:s,y2:c}),l("text",{y:c+16,"text-anchor":"middle",children:mi(d,f?"B":"")})]})),Dn(t,28).map(d=>l("g",{class:"y-tick",transform:`translate(\\\n0 ${t(d)})`,children:[l("line",{class:"grid",x1:o,x2:a}),l("text",{x:o-6,dy:4,"text-anchor":"end",children:mi(d*1e9)})]})),l("rect",{class:"frame",x:o,y:s,width:a-\no,height:c-s}),l("text",{x:(o+a)/2,y:c+36,"text-anchor":"middle",children:f?`${u} traffic per call`:`Intensity at ${u}, ${i.unit}s per byte`}),l("text",{y:s-9,children:f?\n`${u} bytes per second`:`${i.label} per second`})]})}function Un({label:{text:e,box:t,leader:n}}){let r=n&&Rn(t,n);return l(k,{children:[r&&l("path",{class:"lea\\\nder",d:`M${r.x} ${r.y} ${n.x} ${n.y}`}),l("rect",{class:"focus",x:t.left-2,y:t.top-1,width:t.right-t.left+4,height:t.bottom-t.top+2}),l("text",{x:t.left,y:t.bottom-\n3.5,children:e})]})}function di({scales:{x:e,y:t},frame:n,view:r,peaks:i,slope:o,space:a}){let{left:s,right:c,top:u,bottom:f}=n,d=i.toSorted((_,h)=>h.value-_.value),\nm=d.map(({label:_,value:h})=>({kind:"flat",text:`${_} ${Kn(h,r.work)}`,from:{x:c,y:t(h)},to:{x:o?Math.max(s,e(h/o)):s,y:t(h)}})),p="";if(o){let _=g=>({x:e(g),y:t(\ng*o)}),h=_(Math.min(e.invert(c),(d[0]?.value??t.invert(u))/o)),b=_(Math.max(e.invert(s),t.invert(f)/o));m.push({kind:"slope",text:`${V[r.level]} ${$(o,"GB/s")}`,\nfrom:h,to:b}),p=`${b.x},${f} ${b.x},${b.y} ${h.x},${h.y} ${c},${h.y} ${c},${f}`}for(let{from:_,to:h}of m)a.reserveLine(_,h);return[p&&l("polygon",{class:"attain\\\nable",points:p}),...m.map(({kind:_,text:h,from:b,to:g})=>{let y=_==="flat"?Bt({x:c-4,y:b.y},g,12):Bt(b,g,12).slice(5),w=a.near(h,y,_==="flat"?4:7);return l("g",\n{class:`ceiling ${_}`,children:[l("line",{x1:b.x,y1:b.y,x2:g.x,y2:g.y}),w&&l(Un,{label:w})]})})]}var Ls={slower:"M0-1.2 1.1.8H-1.1Z",faster:"M0 1.2 1.1-.8H-1.1Z",unsure:"M0-1.2 1.2 0 0 1.2-1.2 0Z"},gi=3,Es=14,Dt=e=>(ue(e)?5:3.5)+4*Math.sqrt(Math.max(0,Math.\nmin(1,e.after?.share??0)));function Os({from:e,to:t,radius:n}){let[r,i]=[t.x-e.x,t.y-e.y],o=Math.hypot(r,i)-n-1;return l("g",{class:"arrow",transform:`translate\\\n(${e.x} ${e.y})`,children:[l("circle",{r:gi}),o>6&&l("path",{transform:`rotate(${Math.atan2(i,r)*180/Math.PI})`,d:`M3 0H${o}m-6-4 6 4-6 4`})]})}function _i({point:{\nkernel:e,at:t,from:n}}){let[r,i]=[Dt(e),Ls[e.status]];return l(k,{children:[n&&l(Os,{from:n,to:t,radius:r}),l("g",{class:"mark",transform:`translate(${t.x} ${t.\ny}) scale(${r.toFixed(1)})`,children:i?l("path",{d:i}):l("circle",{r:1})})]})}function hi({at:e,from:t=e},{x:n,y:r}){let[i,o]=[e.x-t.x,e.y-t.y],a=Math.max(0,Math.\nmin(1,((n-t.x)*i+(r-t.y)*o)/(i*i+o*o||1)));return Math.hypot(n-t.x-a*i,r-t.y-a*o)}function yi(e,t){let n=dt(e,r=>(r.from?gi:0)-hi(r,t));return n&&hi(n,t)<=Es?n:\nvoid 0}var bi=e=>({metric:`valuFlops${e}`,label:`VALU ${e}`,unit:"FLOP",ceiling:`FMA_${e}`}),Is=e=>({metric:`mfmaFlops${e}`,label:`MFMA ${e==="F6F4"?"F6 and F4":e}`,unit:"\\\nFLOP",ceiling:`MFMA_MOPS_${e}`}),xi=[...["F16","F32","F64"].map(bi),...["F6F4","F8","F16","BF16","F32","F64"].map(Is),{metric:"mfmaOpsI8",label:"MFMA I8",unit:"\\\nOP",ceiling:"MFMA_MOPS_I8"},{metric:"intOps",label:"VALU integer",unit:"OP",ceiling:"INT32"}],Hn=[{metric:"flops",label:"All FLOPs",unit:"FLOP"},{metric:"allOps",\nlabel:"All operations",unit:"OP"},{metric:"bytes",label:"Bandwidth only",unit:"B"}],wi=[...Hn,...xi];function Xe(e,t,{level:n,work:r},i){let o=i(e.place,t,`${n}\\\nBytes`),a=r.metric==="bytes"?o:i(e.place,t,r.metric),s=i(e.place,t,`${n}GBPerS`),c=o&&s?o/s:un(e[t]);if(o&&a&&c&&o>0&&a>0&&c>0)return{x:r.metric==="bytes"?o:a/o,\ny:a/c}}function vi(e,t,n){let r=a=>(ue(a)?1:0)+(a.after?.share??0)+1e-6,i=Hn.map(a=>$r(e,s=>Xe(s,"after",{level:t,work:a},n)?r(s):0)),o=Math.max(...i);return Hn.\nfind((a,s)=>o>0&&(i[s]??0)>=o-Math.min(.5,o/2))}function Mi(e,t,n){if(t.ceiling)return[t];if(t.metric==="bytes")return[];let r=xi.filter(({unit:a})=>a==="FLOP"||\nt.unit==="OP"),i=new Set;for(let{place:a}of e)for(let s of["before","after"])i.add(dt(r,({metric:c})=>n(a,s,c)||Number.NEGATIVE_INFINITY));let o=r.filter(a=>i.has(\na));return o.length>0?o:[bi("F32")]}var Fs=10,Rs=40,Bs=44;function Ds({kernel:e,at:t,from:n},{work:r}){let i=r.unit==="B"?E(n?.x,t.x,"bytes"):`${E(n?.x,t.x,"ratio")} ${r.unit}/B`,o=[n,t].flatMap(s=>s?\nKn(s.y,r):[]).join(" \\u2192 "),a=e.roof&&`; ${e.roof} of its nearest roof, ${We(e)}`;return`${e.shortName}: ${o} at ${i}${a}`}function Ks({section:e,read:t},n,{\nlevel:r,work:i}){let{bandwidth:o,throughput:a}=e.devices.after?.ceilings??{},s=o?.[r]||void 0;if(i.unit==="B")return{peaks:s?[{label:V[r],value:s}]:[]};let c=n.\nmap(({kernel:f})=>f);return{peaks:Mi(c,i,t).map(({label:f,ceiling:d=""})=>({label:f,value:a?.[d]??0})).filter(({value:f})=>f>0),slope:s}}function Us(e,t){let n=[];\nreturn{labels:e.slice(0,Fs).map(({kernel:i,at:o})=>{let a=Dt(i)+5,s=t.beside(W(i.shortName,Bs),[o],a);return[i,s??t.near(`${n.push(i)}`,[o],a)]}),key:n}}function Hs(e,t,n,r){\nlet i=Math.round(Math.max(380,Math.min(460,.45*r))),o={left:46,right:r-18,top:26,bottom:i-42},{peaks:a,slope:s}=Ks(e,t,n),c=t.flatMap(({at:h,from:b})=>b?[h,b]:[\nh]),u=a.map(({value:h})=>h),f=fi(c,u,s,o),d=({x:h,y:b})=>({x:+f.x(h).toFixed(2),y:+f.y(b).toFixed(2)}),m=t.map(({kernel:h,at:b,from:g})=>({kernel:h,at:d(b),from:g&&\nd(g)})),p=new Rt(o);for(let{kernel:h,at:b,from:g}of m.slice(0,Rs))p.reserve(b,Dt(h)-1),g&&p.reserveLine(g,b);let _=di({scales:f,frame:o,view:n,peaks:a,slope:s,space:p});\nreturn{height:i,frame:o,scales:f,drawn:m,ceilings:_,...Us(m,p)}}function ki({points:e,view:t,width:n}){let r=T(),[i,o]=j(),{height:a,frame:s,scales:c,drawn:u,ceilings:f,\nlabels:d,key:m}=Hs(r,e,t,n),p=g=>{if(g.target instanceof Element&&g.target.closest(".label"))return;let{left:y,top:w}=g.currentTarget.getBoundingClientRect();return yi(\nu,{x:g.clientX-y,y:g.clientY-w})?.kernel},_=g=>({...ne(r,g),onMouseEnter:()=>o(g),onFocus:()=>o(g)}),h=e.find(({kernel:g})=>g===i)??e[0],b=g=>`${g.status}${g===\ni?" pointed":""}`;return l(k,{children:[l("div",{class:"scroll",children:l("svg",{class:r.live?"chart roofline":"chart roofline fixed",viewBox:`0 0 ${n} ${a}`,"\\\naria-label":"Roofline",onMouseMove:g=>o(p(g)??i),onClick:g=>{let y=p(g);y&&ne(r,y).onClick(g)},children:[f,l(pi,{scales:c,frame:s,view:t}),u.toReversed().map(g=>l(\n"a",{href:ne(r,g.kernel).href,class:`point ${b(g.kernel)}`,tabindex:-1,children:[!r.live&&l("title",{children:g.kernel.shortName}),l(_i,{point:g})]})),d.map(([g,\ny])=>y&&l("a",{..._(g),href:ne(r,g).href,class:`label ${b(g)}`,"aria-label":g.shortName,children:l(Un,{label:y})}))]})}),m.length>0&&l("ol",{class:"key",children:m.\nmap(g=>l("li",{class:g.status,children:l("a",{..._(g),tabindex:-1,children:l("code",{children:g.shortName})})}))}),l("p",{class:"readout",children:h?Ds(h,t):"No\\\n kernel has a place in this view."})]})}var Si=600,Vs=Object.keys(V),Ws={machine:"Ceilings were measured on this machine.",table:"Ceilings were measured on another card of this model.",estimate:"Ceili\\\nngs are estimates."};function js({kernels:e,first:t,levels:n}){let{section:r,read:i,live:o,address:a,keyOf:s}=T(),{box:c,width:u}=pt(),f=q(()=>wi.filter(y=>r.kernels.\nsome(w=>n.some(M=>Xe(w,"after",{level:M,work:y},i)))),[r,n,i]),d={level:n.find(y=>y===a.get(s("level")))??t.level,work:f.find(({metric:y})=>y===a.get(s("work")))??\nt.work},m=e.flatMap(y=>{let w=Xe(y,"after",d,i);return w?[{kernel:y,at:w,from:ue(y)?Xe(y,"before",d,i):void 0}]:[]}),p=m.slice(0,Si),_=new Set(p.map(({kernel:y})=>y.\nstatus)),h=e.length-m.length,b=r.devices.after?.ceilingsSource,g=[b?Ws[b]:"The ceilings of this GPU are unknown; the ceilings setting supplies them.",h>0&&`Not \\\ndrawn, for lack of such work or its counters: ${mt(h,"kernel")}.`,m.length>p.length&&`The first ${Si} of ${F(m.length)} are drawn; a search narrows them.`,p.some(\n({kernel:y})=>y.fromBaseline?.length)&&"Counters that were not collected again are the baseline\'s."];return l("section",{ref:c,children:[l("div",{class:"bar",children:[\nl("h2",{children:["Roofline ",l("small",{children:r.deviceLabel})]}),o&&l(k,{children:[l(He,{label:"Memory level",options:n.map(y=>V[y]),chosen:V[d.level],onChoose:y=>a.\nchange({[s("level")]:n[y]})}),l(He,{label:"Precision",options:f.map(({label:y})=>y),chosen:d.work.label,onChoose:y=>a.change({[s("work")]:f[y]?.metric})})]})]}),\nl(ki,{points:p,view:d,width:u}),l("p",{class:"note legend",children:[Object.entries(ce).map(([y,w])=>_.has(y)&&l("b",{class:y,children:`${w} ${y} `})),p.some(({\nfrom:y})=>y)&&"Arrows start at the baseline. ","Larger marks take more of the GPU\'s time. ",g.filter(Boolean).join(" ")]})]})}function Pi({kernels:e}){let{section:t,\nread:n}=T(),r=q(()=>{let i=Vs.filter(c=>t.kernels.some(({place:u,after:f})=>f?.totalNs&&n(u,"after",`${c}Bytes`))),o=t.kernels.find(({status:c})=>c==="slower"),\na=i.find(c=>c===o?.after?.limiter)??i[0],s=a&&vi(t.kernels,a,n);return s&&{levels:i,first:{level:a,work:s}}},[t,n]);return r?l(js,{kernels:e,...r}):l("section",\n{children:[l("h2",{children:"Roofline"}),l("p",{class:"note",children:["No roofline can be drawn, since no counters of memory traffic were collected. ",l("code",\n{children:"counters: roofline"})," ","collects them."]})]})}function qs({section:e}){let{slowdowns:t,slowdownCount:n,remarks:r,leading:i}=e,o=n-t.rows.length;return l("header",{class:`verdict ${e.outcome??""}`,children:[\nl("h1",{children:e.title}),l("p",{class:"facts",children:l(re,{phrase:nn(br(e)," \\xB7 ")})}),l(ye,{remarks:r.slice(0,i)}),l(Q,{table:t,class:"slowdowns stacked"}),\no>0&&l("p",{class:"note",children:[F(o)," more are in the table of kernels."]}),l(ye,{remarks:r.slice(i)}),e.output&&l("pre",{children:e.output}),e.notes.map(a=>l(\n"p",{class:"note",children:[l(re,{phrase:a}),"."]}))]})}var $i=e=>`result=${e+1}`;function Gs(e){let{section:t,place:n,live:r,address:i}=e,o=q(()=>({read:Pr(t.figures),\nbyPlace:new Map(t.kernels.map(f=>[f.place,f]))}),[t]),a=f=>n===0?f:`${f}${n+1}`,s={section:t,live:r,address:i,keyOf:a,...o},c=i.get(a("search"))??"",u=q(()=>{let f=d=>[\nd.shortName,d.name,t.judged?gt.text(d):"",...(d.after?.operators??[]).map(({name:m})=>m)];return kr(t.kernels,c,d=>f(d).join(" "))},[t,c]);return l(fn.Provider,\n{value:s,children:l("article",{id:$i(n),children:[l(qs,{section:t}),t.kernels.length>0&&l(k,{children:[t.loops.length>0&&l(ci,{loops:t.loops}),!t.isBuild&&l(Pi,\n{kernels:u}),l(ri,{kernels:u})]}),t.breakdowns.length>0&&l("section",{children:[l("h2",{children:"The whole workload"}),t.breakdowns.map(f=>l(Q,{table:f}))]}),t.\nmeasurement.rows.length>0&&l("section",{children:[l("h2",{children:"How it was measured"}),l(Q,{table:t.measurement,class:"measurement"})]})]})})}function Ni({data:{\nheadline:e,sections:t},live:n}){let r=xr(n);return l(k,{children:[e&&l("nav",{class:`verdict ${t[0]?.outcome??"error"}`,children:[l("h1",{children:e.title}),l("\\\nul",{children:t.map(({subject:i,title:o},a)=>l("li",{children:[l("a",{href:`#${$i(a)}`,children:te(i)}),": ",o]}))})]}),t.map((i,o)=>l(Gs,{section:i,place:o,live:n,\naddress:r})),l("footer",{children:["Made by rocprof-gate.",n?"":" Sorting, searching and other views of the roofline need scripts."]})]})}or(e=>l(Ni,{data:e,live:!0}));})();\n', "style": ':root{color-scheme:light dark;--page: #fff;--panel: #f6f8fa;--text: #1b2129;--muted: #59636e;--line: #d8dee4;--link: #0b5cc2;--slower: #b8440a;--faster: #0b5cc2;\n--unsure: #7d5c00;--neutral: #6b7785;--new: #7d3bc4;--copy: #16795b;--idle: #fbeec1;--mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace}\n@media(prefers-color-scheme:dark){:root{--page: #0f1319;--panel: #181e27;--text: #e4e9ef;--muted: #9aa5b1;--line: #303a46;--link: #6fb1ff;--slower: #ff9557;--faster:\n#6fb1ff;--unsure: #e6c34f;--neutral: #93a0ae;--new: #c79bff;--copy: #4cc79e;--idle: #4a3f16}}*{box-sizing:border-box}body{margin:0;background:var(--page);color:var(--text);\nfont:15px/1.45 system-ui,sans-serif}main{max-width:1120px;margin:auto;padding:20px 16px}article+article,nav+article{margin-top:48px}section{margin-top:28px}footer{\nmargin-top:32px}h1{margin:0;font-size:26px;line-height:1.2}h2{margin:0;font-size:18px}h3{margin:14px 0 4px;font-size:14px}a{color:var(--link)}code,pre{font:13px\n/ 1.4 var(--mono);overflow-wrap:anywhere}pre{margin:8px 0;max-height:24em;overflow:auto;white-space:pre-wrap}summary{margin:10px 0 4px;font-size:14px;font-weight:600;\ncursor:pointer}button,input,select{color:inherit;font:inherit}button{padding:0;border:0;background:none;text-align:inherit;cursor:pointer}input,select,.boxed{padding:4px\n8px;border:1px solid var(--line);border-radius:6px;background:var(--panel)}input{width:18em;max-width:100%}:focus-visible{border-radius:3px;outline:3px solid var(--text);\noutline-offset:2px}.named{display:flex;gap:12px;align-items:baseline;justify-content:space-between}.named .boxed{flex:none;background:var(--page);font-size:13px}\n.more{margin-top:10px}.note,footer,output,small{color:var(--muted);font-size:13px;font-weight:400}.note{margin:6px 0;overflow-wrap:anywhere}.scroll{overflow-x:auto}\n.bar{display:flex;flex-wrap:wrap;gap:8px 16px;align-items:baseline;margin-bottom:8px;font-size:14px}.bar h2{margin-right:auto}.slower,.fail{color:var(--slower)}\n.faster{color:var(--faster)}.unsure,.warn{color:var(--unsure)}.unchanged,.unjudged,.info,.zero{color:var(--muted)}.verdict{padding:16px 20px;border-left:6px solid\nvar(--neutral);border-radius:8px;background:var(--panel);overflow-wrap:anywhere}.verdict.regression,.verdict.error{border-color:var(--slower)}.verdict.inconclusive,\n.verdict.accepted{border-color:var(--unsure)}.verdict.pass{border-color:var(--faster)}.facts{margin:6px 0}.remarks{margin:10px 0;padding:0;font-size:14px;list-style:none;\noverflow-wrap:anywhere}.remarks li{margin:4px 0}.level{padding:0 6px;border:1px solid;border-radius:9px;font-size:12px}table{width:100%;margin:6px 0;border-collapse:collapse;font-size:14px}th,td{padding:5px 8px;border-bottom:1px solid var(--line);text-align:left;vertical-align:baseline}\nth{color:var(--muted);font-size:13px;font-weight:600;white-space:nowrap}.number,.figures :where(th+th,td+td){font-variant-numeric:tabular-nums;text-align:right;\nwhite-space:nowrap}.prose{width:40%}.measurement,.amounts{width:auto;min-width:50%}.measurement td{overflow-wrap:anywhere}.measurement :where(td:first-child){color:var(--muted);\noverflow-wrap:normal}.counter{font:12px var(--mono);font-weight:inherit;overflow-wrap:anywhere}.notable{font-weight:700}th[aria-sort]{color:var(--text)}th[aria-sort=descending]\nbutton:after{content:" \\2193"}th[aria-sort=ascending] button:after{content:" \\2191"}.kernels .wide{white-space:nowrap}.opener{display:flex;gap:6px;align-items:baseline;\ncolor:var(--link);text-decoration:none}.opener:before{content:"\\25b8";color:var(--muted)}.share span{display:block;min-width:72px;background:linear-gradient(to left,var(--line)\ncalc(100% * var(--share) / var(--largest-share)),transparent 0)}.detail{display:none}.kernels>:is(.open,:target){background:var(--panel);.opener:before{content:"\\\n\\25be"}.detail{display:table-row}}.kernels :where(tr:has(+.why) td){border-bottom:0}.why td{padding-top:0}.why .remarks,.why li{margin:0;font-size:13px}.diff{padding:6px\n0;border:1px solid var(--line);background:var(--page)}.diff span{display:block;padding:0 8px 0 calc(8px + 4ch);text-indent:-4ch}.added{background:color-mix(in srgb,var(--copy)\n18%,transparent)}.taken{background:color-mix(in srgb,var(--slower) 18%,transparent)}.hunk{color:var(--muted)}.kernel{width:0;min-width:100%;padding-bottom:8px}.kernel\ntable{font-size:13px}.kernel td,.kernel th{padding:2px 6px}.kernel :where(td:first-child){min-width:9em}.kernel .scroll{margin-top:8px}.listing{max-height:none;\nwhite-space:pre}.full-name{max-height:7.4em;color:var(--muted)}.panels{display:grid;grid-template-columns:repeat(2,minmax(0,1fr));gap:0 32px}.chart{display:block;width:100%}.chart.small{max-width:440px}.chart.fixed{min-width:760px}.chart text{fill:var(--muted);font-size:12px}.small text{font-size:11px}\n.grid,.frame{fill:none;stroke:var(--line)}.roofline .grid{opacity:.6}.attainable{fill:var(--panel)}.ceiling line{stroke:var(--text);stroke-width:1.5}.ceiling{color:var(--text)}\n:is(.point,.label):not(.slower,.faster,.unsure){color:var(--neutral)}:is(.ceiling,.label) text{fill:currentColor;stroke:var(--panel);stroke-width:3;font-family:var(--mono);\npaint-order:stroke}.leader{stroke:currentColor;stroke-dasharray:2 2;pointer-events:none}.focus{fill:transparent}.label:focus-visible{outline:0;.focus{stroke:var(--text);\nstroke-width:3}}.key{display:flex;flex-wrap:wrap;gap:2px 6ch;margin:4px 0;padding-left:4ch;font:13px var(--mono)}.key a{color:inherit}.mark *{fill:currentColor;\nfill-opacity:.85;stroke:var(--page);vector-effect:non-scaling-stroke}.pointed .mark *{stroke:var(--text);stroke-width:2}.arrow{fill:none;stroke:currentColor;stroke-width:1.6;\npointer-events:all}.readout{min-height:1.5em;margin:4px 0;font:13px / 1.4 var(--mono);overflow-wrap:anywhere}.legend b{margin-right:6px}.dot{stroke:var(--neutral);\nstroke-width:1.5}.dot.before{fill:var(--panel)}.dot.after{fill:var(--text);fill-opacity:.75;stroke:none}.history polyline,.cross{fill:none;stroke:var(--neutral);\nstroke-width:1.5}.step{stroke:var(--text);stroke-dasharray:3 3}.gauges{display:grid;grid-template-columns:auto 1fr auto;gap:4px 10px;align-items:center;font-size:13px}\n.gauge{display:contents}.nearest{font-weight:700}.track{display:grid;gap:1px;height:14px;background:var(--line)}.track i{background:var(--text)}.track .before{background:var(--neutral);\nopacity:.7}.signs{display:flex;flex-wrap:wrap;gap:2px 16px}.signs svg{width:16px;margin-right:4px;vertical-align:middle}.pan{overflow-x:auto}.call{--ink: var(--neutral)}.call.slower{--ink: var(--slower)}.call.faster{--ink: var(--faster)}.call.unsure{--ink: var(--unsure)}.call.new,\n.call.removed{--ink: var(--new)}.call rect{fill:color-mix(in srgb,var(--ink) 45%,var(--page));stroke:var(--ink);stroke-width:.5}.call.removed rect{fill:var(--page)}\n.timeline .call text{fill:var(--text);font-family:var(--mono);pointer-events:none}.call:hover rect{stroke:var(--text);stroke-width:2}.copy{fill:var(--copy)}.idle{\nfill:var(--idle)}@media(max-width:860px){.wide,.judged .share{display:none}.panels{grid-template-columns:minmax(0,1fr)}}@media(max-width:600px){main{padding:10px}h1{font-size:21px}\nth,td{padding:5px 4px}input,.bar h2{flex:1 0 60%}.verdict{padding:12px}.kernels,.kernels code{font-size:12px}.share span{min-width:44px}.kernels .number{white-space:normal}\n.kernel .figures :is(td,th){min-width:0;padding:2px 3px;font-size:12px}.gauge small,.figures small{display:block}.measurement th{white-space:normal}.stacked thead{\ndisplay:none}.stacked tr{display:flex;flex-wrap:wrap;gap:2px 16px;padding:8px 0;border-top:1px solid var(--line)}.stacked.stacked td{padding:0;border:0;text-align:left}\n.stacked td:first-child,.stacked td.prose{width:100%}.stacked td:empty{display:none}.stacked td:before{display:block;content:attr(data-label);color:var(--muted);\nfont-size:12px}}\n', "scriptHash": "sha256-33h5PwR3hrEsAKTktBdxMewXB0JKGVa6j/8ZRWngoQE=" };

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
    const value = cell.getFloat32(0, true);
    return Number.isFinite(value) ? value : void 0;
  };
}

// src/report/wording/laps.ts
var PARTS = {
  kernelNs: "Kernels",
  overlapNs: "Less their overlap",
  copyNs: "Waiting for copies",
  idleNs: "Idle",
  elapsedNs: "Time per lap",
  collectiveNs: "Besides, in collectives"
};
function lapTable({ before, after }) {
  const rows = Object.keys(PARTS).flatMap((part) => {
    const [old, now] = [before[part], after[part]];
    if (!old && !now && part !== "idleNs") return [];
    const change = formatChange((part === "overlapNs" ? -1 : 1) * (now - old) / before.elapsedNs);
    return [[[PARTS[part]], [formatPair(old, now, "ns")], [change]]];
  });
  const laps = before.laps !== after.laps ? formatPair(before.laps, after.laps, "count") : formatValue(after.laps, "count");
  return tableOf(
    [{ title: `Over ${laps} laps` }, { title: "Per lap", numeric: true }, { title: "Effect", numeric: true }],
    rows
  );
}

// src/report/page/lap/pack.ts
var MOST_LOOPS = 6;
var endOf = ({ startNs, durationNs }) => startNs + durationNs;
function trackOf({ timeline, elapsedNs: meanNs2 }, placeOf) {
  if (!timeline) return void 0;
  const { elapsedNs, cutAtNs, events } = timeline;
  const track = { elapsedNs, size: elapsedNs / meanNs2, cutAtNs, rows: [], copies: [], idle: [] };
  let busyUntil = 0;
  const idleUntil = (ns) => {
    if (ns > busyUntil) track.idle.push({ startNs: busyUntil, durationNs: ns - busyUntil });
  };
  for (const { kernel, startNs, durationNs } of events) {
    const bar = { startNs, durationNs, place: kernel === void 0 ? void 0 : placeOf(kernel) };
    idleUntil(startNs);
    busyUntil = Math.max(busyUntil, endOf(bar));
    const free = track.rows.find((row) => endOf(row.at(-1)) <= startNs);
    if (kernel === void 0) track.copies.push(bar);
    else if (free) free.push(bar);
    else track.rows.push([bar]);
  }
  idleUntil(cutAtNs ?? elapsedNs);
  return track;
}
function packLoops(loops, index) {
  const placesBy = (side) => new Map(index.kernels.map((kernel, place) => [kernel[side]?.name, place]));
  const [older, newer] = [placesBy("before"), placesBy("after")];
  return loops.slice(0, MOST_LOOPS).map((loop) => {
    const { kernel, rank, before, after } = loop;
    return {
      title: ["The loop around ", index.label(kernel), ...rank === void 0 ? [] : [` on rank ${rank}`]],
      table: lapTable(loop),
      tracks: {
        before: trackOf(before, (name) => older.get(name) ?? newer.get(name)),
        after: trackOf(after, (name) => newer.get(name))
      }
    };
  });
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
  const { name, counters, counterDispatches, metrics, code, samples, hotspots, ...side } = kernel;
  return side;
}
function packCode(kernel) {
  const tables = codeTables(kernel);
  return tables.length > 0 ? { tables, diff: kernel.codeDiff && terminalSafe(kernel.codeDiff) } : void 0;
}
function judgedShapes(findings = []) {
  const shapes = findings.flatMap(
    ({ kind, metric, shape, before, after, change }) => shape && metric === "time" && (kind === "slower" || kind === "faster") ? { ...shape, before, after, change } : []
  );
  return shapes.length > 0 ? shapes : void 0;
}
function packKernels(digest, findings) {
  const { index } = digest;
  const findingsOf = groupBy(
    findings.filter(({ kind, level }) => kind !== "metric" || level !== "info"),
    ({ kernel }) => kernel
  );
  const flags = flagsOf(findings, index);
  const ranks = new Map([.../* @__PURE__ */ new Set([...flags.keys(), ...findingsOf.keys()])].map((name, rank) => [name, rank]));
  const commits = /* @__PURE__ */ new Map();
  const kernels = index.kernels.map((kernel, place) => {
    const { name, status, before, after, fromBaseline, time, history, codeChanged } = kernel;
    return {
      place,
      id: kernelId(digest, place),
      name,
      shortName: index.shortNames[place] ?? name,
      formerName: before && before.name !== name ? before.name : void 0,
      status,
      before: packSide(before),
      after: packSide(after),
      fromBaseline,
      time,
      roof: roofLabel(kernel),
      codeChanged,
      code: packCode(kernel),
      flag: flags.get(name),
      judgedShapes: judgedShapes(findingsOf.get(name)),
      remarks: findingsOf.get(name)?.map((finding) => ({
        level: levelOf(finding),
        phrase: findingPhrase(finding, index, Number.POSITIVE_INFINITY)
      })),
      history: history && packHistory(history, commits)
    };
  });
  kernels.sort((a2, b) => (ranks.get(a2.name) ?? ranks.size) - (ranks.get(b.name) ?? ranks.size));
  return { kernels, figures: packFigures(index.kernels), commits: [...commits.keys()] };
}
function packDigest(digest, findings, judged) {
  const { title, outcome, subject, facts, table: table2, remarks, output } = digest;
  const notes = [...judged ? digest.legend : [], ...digest.notes];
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
    leading: digest.leading,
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
    devices: { before: baseline?.device, after: candidate?.device },
    deviceLabel: candidate ? deviceLabel(candidate) : "",
    isBuild: candidate !== void 0 && isBuild(candidate),
    loops: packLoops(comparison?.loops ?? [], digest.index),
    breakdowns: usageTables(candidate, baseline),
    measurement: measurementTable(candidate, baseline, digest.result)
  };
}
function summarySection(digest, summary) {
  return {
    ...packDigest(digest, [], false),
    devices: { after: summary.device },
    deviceLabel: deviceLabel(summary),
    isBuild: isBuild(summary),
    loops: [],
    breakdowns: usageTables(summary),
    measurement: measurementTable(summary)
  };
}

// src/report/page/data.ts
var SIDES = ["before", "after"];
var STATUS_SIGNS = { slower: "\u25B2", unsure: "\u25C6", faster: "\u25BC" };
var hasMoved = ({ status }) => status in STATUS_SIGNS;

// src/report/page/kernels/columns.tsx
var WORST_LAST = ["unjudged", "unchanged", "faster", "removed", "new", "unsure", "slower"];
var NAME_COLUMN = {
  title: "Kernel",
  text: ({ shortName }) => shortName,
  key: ({ shortName }) => shortName.toLowerCase()
};
var STATUS_COLUMN = {
  title: "Status",
  class: "wide",
  text: ({ status, flag, codeChanged, after }) => flag?.status ?? (codeChanged && !after?.calls ? "new code" : status === "unjudged" ? "not judged" : status),
  dress: (text, { status, flag }) => /* @__PURE__ */ a("span", { class: flag?.level ?? status, children: text }),
  key: ({ status, flag }) => WORST_LAST.indexOf(status) + (flag ? WORST_LAST.length : 0)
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
    text: (kernel) => formatPair(timesOf(kernel).before, timesOf(kernel).after, "ns"),
    key: (kernel) => timesOf(kernel).after ?? timesOf(kernel).before
  },
  {
    title: "Change",
    class: "number",
    text: ({ status, time, flag }) => flag?.change ?? (time ? formatChange(time.change) : status === "new" || status === "removed" ? status : ""),
    dress: (text, { status }) => STATUS_SIGNS[status] ? /* @__PURE__ */ a("b", { class: status, children: `${STATUS_SIGNS[status]} ${text}` }) : text,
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
    dress: (text, { after }) => /* @__PURE__ */ a("span", { style: `--share:${(after?.share ?? 0).toFixed(4)}`, children: text }),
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
    text: nearestRoof,
    key: ({ after }) => after?.limiter
  }
];
var BUILD_FIGURES = {
  vgprs: "VGPRs",
  agprs: "AGPRs",
  sgprs: "SGPRs",
  ldsPerWorkgroup: "LDS",
  scratchBytes: "Scratch",
  spills: "Spills",
  occupancy: "Waves per CU"
};
var buildColumns = (read) => Object.entries(BUILD_FIGURES).map(
  ([metric, title]) => ({
    title,
    class: ["vgprs", "spills"].includes(metric) ? "number" : "number wide",
    text: ({ place }) => {
      const [before, after] = SIDES.map((side) => read(place, side, metric));
      return formatPair(before === after ? void 0 : before, after, describeQuantity(metric).unit);
    },
    key: ({ place }) => read(place, "after", metric)
  })
);
function sorted(kernels, { column, descending }, read) {
  const keyed = kernels.map((kernel) => ({ kernel, key: column.key(kernel, read) }));
  keyed.sort(({ key: a2 }, { key: b }) => {
    if (a2 === void 0 || b === void 0) return Number(a2 === void 0) - Number(b === void 0);
    return a2 === b ? 0 : a2 < b === descending ? 1 : -1;
  });
  return keyed.map(({ kernel }) => kernel);
}

// src/report/page/kernels/ceiling-bars.tsx
function CeilingBars({ kernel }) {
  const { section, read } = useScope();
  const gauges = [
    ...Object.entries(MEMORY_LEVELS).map(([roof, label]) => ({
      roof,
      label,
      metric: `${roof}GBPerS`,
      unit: "GB/s",
      ceiling: (side) => kernel[side] && section.devices[side]?.ceilings?.bandwidth[roof]
    })),
    {
      roof: "compute",
      label: "Compute",
      metric: "gflopsPerS",
      unit: "GFLOP/s",
      ceiling: (side) => kernel[side]?.computeRoof
    }
  ];
  const rows = gauges.flatMap(({ roof, label, metric, unit, ceiling }) => {
    const [before, after] = SIDES.map((side) => {
      if (kernel[side]?.limiter === roof) return read(kernel.place, side, "percentOfRoof");
      const [reached, most2] = [read(kernel.place, side, metric), ceiling(side)];
      return reached !== void 0 && most2 ? 100 * reached / most2 : void 0;
    });
    if (after === void 0 || !(before || after)) return [];
    const figure = formatPair(before, after, "percent") + (kernel.fromBaseline?.includes(metric) ? BORROWED_MARK : "");
    const [old, now] = SIDES.map((side) => formatPair(void 0, ceiling(side), unit));
    const most = before === void 0 || old === now ? now : formatPair(ceiling("before"), ceiling("after"), unit);
    return [{ label, before, after, figure, most, isNearest: kernel.after?.limiter === roof }];
  });
  if (rows.length === 0) return null;
  const width = (percent) => `width:${Math.min(percent, 100).toFixed(1)}%`;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: "Against the ceilings" }),
    /* @__PURE__ */ a("div", { class: "gauges", children: rows.map(({ label, before, after, figure, most, isNearest }) => /* @__PURE__ */ a("div", { class: isNearest ? "gauge nearest" : "gauge", children: [
      /* @__PURE__ */ a("span", { children: label }),
      /* @__PURE__ */ a("span", { class: "track", children: [
        before !== void 0 && /* @__PURE__ */ a("i", { class: "before", style: width(before) }),
        /* @__PURE__ */ a("i", { style: width(after) })
      ] }),
      /* @__PURE__ */ a("span", { class: "number", children: [
        figure,
        " ",
        most && /* @__PURE__ */ a("small", { children: [
          "of ",
          most
        ] })
      ] })
    ] })) }),
    /* @__PURE__ */ a("p", { class: "note", children: [
      [
        "In bold is the nearest roof. The compute ceiling follows the mix of instructions",
        ...roofNotes(rows.map(({ figure }) => figure))
      ].join(". "),
      "."
    ] })
  ] });
}

// src/report/page/kernels/code.tsx
var LINE_CLASSES = { "+": "added", "-": "taken", "@": "hunk" };
function KernelCode({ code: { tables, diff } }) {
  return /* @__PURE__ */ a($, { children: [
    tables.map((table2) => /* @__PURE__ */ a(WordTable, { table: table2, class: table2.columns.length > 2 ? "stacked" : "amounts" })),
    diff && /* @__PURE__ */ a("details", { open: true, children: [
      /* @__PURE__ */ a("summary", { children: "What changed in the machine code" }),
      /* @__PURE__ */ a("pre", { class: "diff", children: diff.split("\n").map((line) => /* @__PURE__ */ a("span", { class: LINE_CLASSES[line.charAt(0)], children: `${line}
` })) })
    ] })
  ] });
}

// src/report/counter-units.ts
var UNITS = [
  [/^(FETCH_?SIZE|WRITE_?SIZE)$/i, "KiB"],
  [/^SQ_INSTS_VALU_MFMA_MOPS_/, "\xD7 512 operations"],
  [/^SQ_INSTS_LDS_\w+_BANDWIDTH$/, "\xD7 64 bytes"],
  [/^SQ_(WAVE_CYCLES|BUSY_CU_CYCLES|WAIT_|ACTIVE_INST_|INST_CYCLES_)/, "\xD7 4 cycles"],
  [/^SQ_THREAD_CYCLES_/, "lane-cycles"],
  [/^SQ_INSTS|^\w*Insts$/, "instructions"],
  [/^(MfmaFlops\w*|TOTAL_\d+_OPS|ValuIops)$/, "operations"],
  [/^MeanOccupancy/, "waves"],
  [/^LdsBankConflict$/, "per access"],
  [/[a-zA-Z](Busy|Util|Utilization|Rate|Hit|Stalled|Percent|BankConflict|StalledByLDS)$|^GPU_UTIL$/, "%"],
  [/_LEVEL/, "in flight \xD7 cycles"],
  [/CYCLE|STALL|BUSY|IDLE|ACTIVE|LATENCY|CONFLICT|GATE_EN|^GRBM_/i, "cycles"],
  [/WAVE/i, "waves"],
  [/ACCESSES|^TCP_TOTAL_/, "accesses"],
  [/REQ|HIT|MISS|^TCC_(READ|WRITE|ATOMIC|BUBBLE)(_|$)/, "requests"]
];
var counterUnit = (name) => UNITS.find(([pattern]) => pattern.test(name))?.[1] ?? "events";

// src/report/page/kernels/figure-tables.tsx
var NOTABLE_CHANGE = 0.05;
var changeOf = ({ old, now }) => old === void 0 || now === void 0 || old === now ? 0 : now / old - 1;
var isNotable = (figure) => Math.abs(changeOf(figure)) >= NOTABLE_CHANGE;
var isZero = ({ old, now }) => !old && !now;
var capitalised = (text) => /^v[A-Z]/.test(text) ? text : text.charAt(0).toUpperCase() + text.slice(1);
function FigureTable({ kernel: { before, after, fromBaseline }, title, figures, open, raw }) {
  if (figures.length === 0) return null;
  const row = (figure) => {
    const { name, old, now } = figure;
    const { label, unit } = describeQuantity(name);
    const change = changeOf(figure);
    return /* @__PURE__ */ a("tr", { class: isZero(figure) ? "zero" : raw && isNotable(figure) ? "notable" : void 0, children: [
      raw ? /* @__PURE__ */ a("td", { children: [
        /* @__PURE__ */ a("span", { class: "counter", children: name }),
        " ",
        /* @__PURE__ */ a("small", { children: counterUnit(name) })
      ] }) : /* @__PURE__ */ a("td", { title: name, children: capitalised(label) }),
      before && /* @__PURE__ */ a("td", { children: formatValue(old, unit) }),
      after && /* @__PURE__ */ a("td", { children: formatValue(now, unit) + (fromBaseline?.includes(name) ? BORROWED_MARK : "") }),
      before && after && /* @__PURE__ */ a("td", { children: change === 0 ? "" : old === 0 ? "from 0" : formatChange(change) })
    ] });
  };
  return /* @__PURE__ */ a("details", { open, children: [
    /* @__PURE__ */ a("summary", { children: `${title} (${figures.length})` }),
    /* @__PURE__ */ a("div", { class: "scroll", children: /* @__PURE__ */ a("table", { class: "figures", children: [
      /* @__PURE__ */ a("thead", { children: /* @__PURE__ */ a("tr", { children: [
        /* @__PURE__ */ a("th", { children: "Per call" }),
        before && /* @__PURE__ */ a("th", { children: "Baseline" }),
        after && /* @__PURE__ */ a("th", { children: before ? "Candidate" : "Value" }),
        before && after && /* @__PURE__ */ a("th", { children: "Change" })
      ] }) }),
      /* @__PURE__ */ a("tbody", { children: figures.map(row) })
    ] }) })
  ] });
}
function FigureTables({ kernel }) {
  const { section, read } = useScope();
  const known = (names) => names.map((name) => ({ name, old: read(kernel.place, "before", name), now: read(kernel.place, "after", name) })).filter(({ old, now }) => (old ?? now) !== void 0).sort((a2, b) => Number(isZero(a2)) - Number(isZero(b)));
  const metrics = known(section.figures.metrics);
  const moved = metrics.filter(isNotable);
  const others = metrics.filter((figure) => !isNotable(figure));
  return /* @__PURE__ */ a("div", { children: [
    /* @__PURE__ */ a(
      FigureTable,
      {
        kernel,
        title: `Metrics that moved by ${100 * NOTABLE_CHANGE}% or more`,
        figures: moved,
        open: true
      }
    ),
    /* @__PURE__ */ a(
      FigureTable,
      {
        kernel,
        title: moved.length > 0 ? "Other metrics" : "Metrics",
        figures: others,
        open: !kernel.before
      }
    ),
    /* @__PURE__ */ a(FigureTable, { kernel, title: "Counters", figures: known(section.figures.counters), raw: true }),
    Boolean(kernel.fromBaseline?.length) && /* @__PURE__ */ a("p", { class: "note", children: [
      BORROWED_NOTE,
      "."
    ] })
  ] });
}

// src/report/page/kernels/time-charts.tsx
var WIDTH = 380;
var LEFT = 66;
var RIGHT = WIDTH - 28;
function timeScale(values, range) {
  const low = values.reduce((a2, b) => Math.min(a2, b), Number.POSITIVE_INFINITY);
  const high = values.reduce((a2, b) => Math.max(a2, b), 0);
  const margin = Math.max(0.1 * (high - low), 0.05 * high - (high - low) / 2);
  return linear([Math.max(0, low - margin), high + margin], range);
}
var times = (values) => values.map((ns) => formatValue(ns, "ns")).join(", ");
function RunsChart({ before, after }) {
  const x = timeScale([...before, ...after], [LEFT, RIGHT]);
  const sides = [
    { label: "Baseline", name: "before", values: before, y: 14 },
    { label: "Candidate", name: "after", values: after, y: 38 }
  ];
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("svg", { class: "chart small", viewBox: `0 0 ${WIDTH} 72`, role: "img", "aria-label": "Time per call in each run", children: [
      x.ticks(3).map((tick) => /* @__PURE__ */ a("g", { transform: `translate(${x(tick)})`, children: [
        /* @__PURE__ */ a("line", { class: "grid", y1: 2, y2: 52 }),
        /* @__PURE__ */ a("text", { y: 66, "text-anchor": "middle", children: formatValue(tick, "ns") })
      ] })),
      sides.map(({ label, name, values, y }) => /* @__PURE__ */ a("g", { transform: `translate(0 ${y})`, children: [
        /* @__PURE__ */ a("text", { dy: 4, children: label }),
        values.map((ns) => /* @__PURE__ */ a("circle", { class: `dot ${name}`, cx: x(ns), r: 4.5 }))
      ] }))
    ] }),
    /* @__PURE__ */ a("p", { class: "note", children: [
      "Baseline: ",
      times(before),
      ".",
      /* @__PURE__ */ a("br", {}),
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
  const x = linear([0, Math.max(1, series.length - 1)], [LEFT, RIGHT]);
  const y = timeScale(series, [104, 6]);
  const commitAt = (place) => shortCommit(commits[history.commits[place] ?? -1] || `profile ${place + 1}`);
  const line = ns.flatMap((value, place) => outliers.includes(place) ? [] : `${x(place)},${y(value)}`);
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: "History" }),
    /* @__PURE__ */ a("svg", { class: "chart small history", viewBox: `0 0 ${WIDTH} 124`, role: "img", "aria-label": "Time per call, oldest first", children: [
      y.ticks(3).map((tick) => /* @__PURE__ */ a("g", { transform: `translate(0 ${y(tick)})`, children: [
        /* @__PURE__ */ a("line", { class: "grid", x1: LEFT - 6, x2: RIGHT + 6 }),
        /* @__PURE__ */ a("text", { x: LEFT - 10, dy: 4, "text-anchor": "end", children: formatValue(tick, "ns") })
      ] })),
      steps.map((place) => /* @__PURE__ */ a("line", { class: "step", transform: `translate(${x(place - 0.5)})`, y1: 2, y2: 106 })),
      /* @__PURE__ */ a("polyline", { points: line.join(" ") }),
      ns.map((value, place) => /* @__PURE__ */ a("g", { transform: `translate(${x(place)} ${y(value)})`, children: [
        /* @__PURE__ */ a("title", { children: `${commitAt(place)}: ${formatValue(value, "ns")}` }),
        outliers.includes(place) ? /* @__PURE__ */ a("path", { class: "cross", d: "M-3-3 3 3M-3 3 3-3" }) : /* @__PURE__ */ a("circle", { class: "dot before", r: 3 })
      ] })),
      now !== void 0 && /* @__PURE__ */ a("circle", { class: "dot after", cx: x(ns.length), cy: y(now), r: 4.5 }),
      /* @__PURE__ */ a("text", { x: LEFT, y: 120, children: commitAt(0) }),
      /* @__PURE__ */ a("text", { x: RIGHT + 6, y: 120, "text-anchor": "end", children: now === void 0 ? commitAt(ns.length - 1) : "candidate" })
    ] }),
    /* @__PURE__ */ a("p", { class: "note", children: [
      steps.length > 0 ? `Dashed: a new level from ${steps.map(commitAt).join(", ")}.` : "No step in this history.",
      outliers.length > 0 && " Crosses: disturbed jobs, which were left out."
    ] })
  ] });
}

// src/report/page/kernels/detail.tsx
function KernelDetail({ kernel }) {
  const { name, formerName, before, after, time, history, judgedShapes: judgedShapes2, code } = kernel;
  const { live } = useScope();
  const inRow = plainText(kernel.flag?.phrase ?? []);
  const limits = [...new Set([before?.occupancyLimit, after?.occupancyLimit].filter(Boolean))];
  return /* @__PURE__ */ a("div", { class: "kernel", children: [
    /* @__PURE__ */ a(FullName, { name, live }),
    formerName && /* @__PURE__ */ a("pre", { class: "full-name", children: `In the baseline: ${formerName}` }),
    /* @__PURE__ */ a(Remarks, { remarks: kernel.remarks?.filter(({ phrase }) => plainText(phrase) !== inRow) }),
    /* @__PURE__ */ a("div", { class: "panels", children: [
      /* @__PURE__ */ a("div", { children: [
        time && /* @__PURE__ */ a($, { children: [
          /* @__PURE__ */ a("h3", { children: "Time per call in each run" }),
          /* @__PURE__ */ a(RunsChart, { before: time.beforeRuns, after: time.afterRuns }),
          /* @__PURE__ */ a("p", { class: "note", children: [
            /* @__PURE__ */ a(Words, { phrase: changePhrase(time) }),
            " after warm-up. A slowdown from ",
            formatFraction(time.detectable),
            " ",
            "would show. ",
            time.interval && `${INTERVAL_NOTE}.`
          ] })
        ] }),
        history && /* @__PURE__ */ a(HistoryChart, { history, now: time?.after }),
        /* @__PURE__ */ a(CeilingBars, { kernel }),
        limits.length > 0 && /* @__PURE__ */ a("p", { class: "note", children: [
          "Occupancy ",
          limits.length > 1 ? "was" : "is",
          " limited by ",
          limits.join(", and now is by "),
          "."
        ] }),
        usageTables(after, before, {
          whole: time && after && { ...time, calls: after.calls },
          shapes: judgedShapes2
        }).map((table2) => /* @__PURE__ */ a(WordTable, { table: table2 }))
      ] }),
      /* @__PURE__ */ a(FigureTables, { kernel })
    ] }),
    code && /* @__PURE__ */ a(KernelCode, { code })
  ] });
}

// src/report/page/kernels/rows.tsx
function Head({
  columns,
  sort,
  onSort
}) {
  const heading2 = (column) => {
    const current = sort?.column === column;
    const descending = current ? !sort.descending : column !== NAME_COLUMN;
    return /* @__PURE__ */ a("th", { class: column.class, "aria-sort": current ? sort.descending ? "descending" : "ascending" : void 0, children: onSort ? /* @__PURE__ */ a("button", { type: "button", onClick: () => onSort({ column, descending }), children: column.title }) : column.title });
  };
  return /* @__PURE__ */ a("thead", { children: /* @__PURE__ */ a("tr", { children: [NAME_COLUMN, ...columns].map(heading2) }) });
}
function Row(props) {
  const { kernel, columns, open, onToggle } = props;
  const { live } = useScope();
  const { flag } = kernel;
  const id = kernelAnchor(kernel.id);
  return /* @__PURE__ */ a("tbody", { id, class: open ? "open" : void 0, children: [
    /* @__PURE__ */ a("tr", { children: [
      /* @__PURE__ */ a("td", { children: live ? /* @__PURE__ */ a("button", { type: "button", class: "opener", "aria-expanded": open, onClick: onToggle, children: /* @__PURE__ */ a("code", { children: kernel.shortName }) }) : /* @__PURE__ */ a("a", { class: "opener", href: `#${id}`, children: /* @__PURE__ */ a("code", { children: kernel.shortName }) }) }),
      columns.map(({ class: name, text, dress }) => /* @__PURE__ */ a("td", { class: name, children: dress ? dress(text(kernel), kernel) : text(kernel) }))
    ] }),
    flag && flag.phrase.length > 0 && /* @__PURE__ */ a("tr", { class: "why", children: /* @__PURE__ */ a("td", { colSpan: columns.length + 1, children: /* @__PURE__ */ a(Remarks, { remarks: [flag] }) }) }),
    (open || !live) && /* @__PURE__ */ a("tr", { class: "detail", children: /* @__PURE__ */ a("td", { colSpan: columns.length + 1, children: /* @__PURE__ */ a(KernelDetail, { kernel }) }) })
  ] });
}
function OtherKernels({ kernels, columns }) {
  const all = [NAME_COLUMN, ...columns];
  const rows = [all.map(({ title }) => title), ...kernels.map((kernel) => all.map(({ text }) => text(kernel)))];
  const figures = all.flatMap((column, place) => column.class?.includes("number") ? [place] : []);
  return /* @__PURE__ */ a("details", { children: [
    /* @__PURE__ */ a("summary", { children: [
      plural(kernels.length, "more kernel"),
      ", whose details need scripts"
    ] }),
    /* @__PURE__ */ a("pre", { class: "listing", children: table(rows, figures) })
  ] });
}

// src/report/page/kernels/table.tsx
var PAGE_ROWS = 100;
var STATIC_ROWS = 20;
function KernelTable({ kernels }) {
  const scope = useScope();
  const { section, read, live, address, keyOf } = scope;
  const [limit, setLimit] = s(live ? PAGE_ROWS : STATIC_ROWS);
  const columns = A(
    () => [
      ...section.judged ? [STATUS_COLUMN] : [],
      ...(section.isBuild ? buildColumns(read) : FIGURE_COLUMNS).filter(
        ({ key }) => section.kernels.some((kernel) => key(kernel, read) !== void 0)
      )
    ],
    [section, read]
  );
  const order = address.get(keyOf("sort")) ?? "";
  const sort = A(() => {
    const column = [NAME_COLUMN, ...columns].find(({ title }) => title === order.replace(/^-/, ""));
    return column && { column, descending: order.startsWith("-") };
  }, [columns, order]);
  const setSort = ({ column, descending }) => address.change({ [keyOf("sort")]: (descending ? "-" : "") + column.title });
  const ordered = A(() => sort ? sorted(kernels, sort, read) : kernels, [kernels, sort, read]);
  const opened = address.getAll("kernel");
  const named = section.kernels.filter(({ id }) => opened.includes(id));
  const shown = [.../* @__PURE__ */ new Set([...ordered.slice(0, limit), ...named])];
  const [first, second] = section.kernels;
  const isOpen = (kernel) => named.includes(kernel) || kernel === first && Boolean(first.flag || first.remarks || !second) && !address.getAll("closed").includes(first.id);
  d(() => {
    const target = named.find(({ id }) => id === opened.at(-1));
    const row = target && document.getElementById(kernelAnchor(target.id));
    row?.querySelector("button")?.focus({ preventScroll: true });
    requestAnimationFrame(() => row?.scrollIntoView());
  }, [address.arrivals]);
  const largestShare = section.kernels.reduce((most, { after }) => Math.max(most, after?.share ?? 0), 0);
  const rest = ordered.slice(limit);
  return /* @__PURE__ */ a("section", { style: `--largest-share:${largestShare || 1}`, children: [
    /* @__PURE__ */ a("div", { class: "bar", children: [
      /* @__PURE__ */ a("h2", { children: "Kernels" }),
      live && /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a("output", { children: `${formatInteger(kernels.length)} of ${formatInteger(section.kernels.length)}` }),
        /* @__PURE__ */ a(
          Search,
          {
            label: "Search names and operators",
            query: address.get(keyOf("search")) ?? "",
            onSearch: (query) => address.change({ [keyOf("search")]: query, kernel: [] }, "replace")
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ a("table", { class: section.judged ? "kernels judged" : "kernels", children: [
      /* @__PURE__ */ a(Head, { columns, sort, onSort: live ? setSort : void 0 }),
      shown.map((kernel) => /* @__PURE__ */ a(
        Row,
        {
          kernel,
          columns,
          open: isOpen(kernel),
          onToggle: () => setOpen(scope, kernel, !isOpen(kernel))
        },
        kernel.place
      ))
    ] }),
    rest.length > 0 && (live ? /* @__PURE__ */ a("button", { type: "button", class: "boxed more", onClick: () => setLimit(2 * limit), children: [
      "Show ",
      formatInteger(Math.min(limit, rest.length)),
      " more"
    ] }) : /* @__PURE__ */ a(OtherKernels, { kernels: rest, columns })),
    !section.isBuild && /* @__PURE__ */ a("p", { class: "note", children: "Time per call is after warm-up. Time in all, shares, rates and roofs include it." }),
    roofNotes(shown.map(({ roof }) => roof)).map((note) => /* @__PURE__ */ a("p", { class: "note", children: [
      note,
      "."
    ] }))
  ] });
}

// src/report/page/roofline/labels.ts
var LINE_HEIGHT = 15;
var widthOf = (text) => text.length * 7.3;
var RING_STEP = 12;
var DIRECTIONS = [0, 4, 1, 7, 3, 5, 2, 6].map((eighth) => eighth * Math.PI / 4);
var LabelSpace = class {
  constructor(frame) {
    this.frame = frame;
  }
  frame;
  taken = [];
  reserve({ x, y }, radius = 0) {
    this.taken.push({ left: x - radius, right: x + radius, top: y - radius, bottom: y + radius });
  }
  reserveLine(from, to) {
    for (const point of along(from, to, Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / 6))) this.reserve(point);
  }
  /** Right beside the first of these points that has room, `gap` pixels from it. */
  beside(text, points, gap) {
    const { frame } = this;
    const isFree = ({ left, right, top, bottom }) => left >= frame.left && right <= frame.right && top >= frame.top && bottom <= frame.bottom && !this.taken.some((other) => left < other.right && other.left < right && top < other.bottom && other.top < bottom);
    const box = points.flatMap((point) => DIRECTIONS.map((angle) => boxAt(text, point, gap, angle))).find(isFree);
    if (box) this.taken.push(box);
    return box && { text, box };
  }
  /** Beside one of the points, or else at the nearest free place, with a line back to the first. */
  near(text, points, gap) {
    const label = this.beside(text, points, gap);
    const [leader] = points;
    if (label || !leader) return label;
    for (let reach = gap + RING_STEP; reach < this.frame.right; reach += RING_STEP) {
      const distant = this.beside(text, [leader], reach);
      if (!distant) continue;
      this.reserveLine(nearestIn(distant.box, leader), leader);
      return { ...distant, leader };
    }
    return void 0;
  }
};
function boxAt(text, { x, y }, gap, angle) {
  const [across, down] = [Math.cos(angle), -Math.sin(angle)];
  const width = widthOf(text);
  const left = x + gap * across + (Math.round(across) - 1) * width / 2;
  const top = y + gap * down + (Math.round(down) - 1) * LINE_HEIGHT / 2;
  return { left, right: left + width, top, bottom: top + LINE_HEIGHT };
}
function along(from, to, parts) {
  return Array.from({ length: parts + 1 }, (_, part) => ({
    x: from.x + (to.x - from.x) * part / (parts || 1),
    y: from.y + (to.y - from.y) * part / (parts || 1)
  }));
}
var nearestIn = ({ left, right, top, bottom }, { x, y }) => ({
  x: Math.max(left, Math.min(x, right)),
  y: Math.max(top, Math.min(y, bottom))
});

// src/report/page/lap/timeline.tsx
var ROW = 22;
var HEADING = 20;
var AXIS = 20;
var UNEVEN = 0.2;
var SIDE_NAMES = { before: "Baseline", after: "Candidate" };
var rowsOf = ({ rows, copies }) => rows.length + Math.sign(copies.length);
var heightOf = (track) => HEADING + ROW * rowsOf(track) + 6;
function heading(side, { size, elapsedNs, cutAtNs }) {
  const parts = [
    SIDE_NAMES[side],
    Math.abs(size - 1) > UNEVEN && `${size.toFixed(1)} laps long`,
    cutAtNs !== void 0 && `its first ${formatFraction(cutAtNs / elapsedNs)}`
  ];
  return parts.filter(Boolean).join(", ");
}
function Timeline({ tracks, width }) {
  const scope = useScope();
  const [readout, setReadout] = s("");
  const drawn = SIDES.flatMap((side) => {
    const track = tracks[side];
    return track ? [{ side, track }] : [];
  });
  const longestNs = Math.max(...drawn.map(({ track }) => track.cutAtNs ?? track.elapsedNs));
  const x = linear([0, longestNs || 1], [0, width]).clamp(true);
  const tops = drawn.map((_, place) => drawn.slice(0, place).reduce((sum, { track }) => sum + heightOf(track), 0));
  const bottom = drawn.reduce((sum, { track }) => sum + heightOf(track), 0);
  const box = ({ startNs, durationNs }, what, { elapsedNs }) => {
    const words = `${what}: ${formatValue(durationNs, "ns")}, from ${formatValue(startNs, "ns")} into this lap`;
    const [left, right] = [x(startNs), x(Math.min(elapsedNs, startNs + durationNs))];
    return {
      x: +left.toFixed(1),
      width: +(right - left).toFixed(2),
      onMouseEnter: () => setReadout(words)
    };
  };
  const kernelBar = (bar, row, track) => {
    const kernel = scope.byPlace.get(bar.place ?? -1);
    const name = kernel?.shortName ?? "A kernel";
    const shape = box(bar, name, track);
    const room = Math.floor((shape.width - 6) / widthOf(" "));
    const sign = kernel && STATUS_SIGNS[kernel.status];
    const kind = kernel && (hasMoved(kernel) || ["new", "removed"].includes(kernel.status)) ? kernel.status : "steady";
    return /* @__PURE__ */ a("a", { ...kernel && kernelLink(scope, kernel), class: `call ${kind}`, tabindex: -1, children: [
      /* @__PURE__ */ a("rect", { ...shape, y: row * ROW + 2, height: ROW - 4 }),
      room >= 4 && /* @__PURE__ */ a("text", { x: shape.x + 3, y: row * ROW + 15, children: clip(sign ? `${sign} ${name}` : name, room) })
    ] });
  };
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "pan", children: /* @__PURE__ */ a(
      "svg",
      {
        class: "chart timeline",
        style: `min-width:${width}px`,
        viewBox: `0 0 ${width} ${bottom + AXIS}`,
        "aria-label": "One lap",
        children: [
          x.ticks(Math.floor(width / 110)).map(
            (tick) => x(tick) < width - 60 && /* @__PURE__ */ a("g", { transform: `translate(${x(tick)} ${bottom})`, children: [
              /* @__PURE__ */ a("line", { class: "grid", y2: AXIS }),
              /* @__PURE__ */ a("text", { x: 4, y: 14, children: formatValue(tick, "ns") })
            ] })
          ),
          drawn.map(({ side, track }, place) => /* @__PURE__ */ a("g", { class: side, transform: `translate(0 ${(tops[place] ?? 0) + HEADING})`, children: [
            /* @__PURE__ */ a("text", { y: -5, children: heading(side, track) }),
            track.idle.map((bar) => /* @__PURE__ */ a("rect", { class: "idle", ...box(bar, "Idle", track), height: ROW * rowsOf(track) })),
            track.rows.map((bars, row) => bars.map((bar) => kernelBar(bar, row, track))),
            track.copies.map((bar) => /* @__PURE__ */ a("rect", { class: "copy", ...box(bar, "A copy", track), y: track.rows.length * ROW + 6, height: ROW - 12 }))
          ] }))
        ]
      }
    ) }),
    scope.live && /* @__PURE__ */ a("p", { class: "readout", children: readout })
  ] });
}

// src/report/page/lap/laps.tsx
var ZOOMS = [1, 4, 16];
var LEGEND = {
  "call steady": "a kernel",
  "call slower": "slower",
  "call unsure": "unsure",
  "call faster": "faster",
  "call new": "new",
  "call removed": "removed",
  copy: "a copy",
  idle: "idle"
};
function Laps({ loops }) {
  const { section, live, address, keyOf } = useScope();
  const { box, width } = useWidth();
  const zoom = ZOOMS.find((each) => `${each}` === address.get(keyOf("zoom"))) ?? 1;
  const hasTimeline = ({ tracks }) => Boolean(tracks.before ?? tracks.after);
  const shown = /* @__PURE__ */ new Set(["call steady", "copy", "idle", ...section.kernels.map(({ status }) => `call ${status}`)]);
  const [first, ...others] = loops.map((loop) => /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("h3", { children: /* @__PURE__ */ a(Words, { phrase: loop.title }) }),
    hasTimeline(loop) && /* @__PURE__ */ a($, { children: [
      /* @__PURE__ */ a(Timeline, { tracks: loop.tracks, width: zoom * width }),
      /* @__PURE__ */ a("p", { class: "note signs", children: [
        Object.entries(LEGEND).map(
          ([name, meaning]) => shown.has(name) && /* @__PURE__ */ a("span", { children: [
            /* @__PURE__ */ a("svg", { class: name, viewBox: "0 0 16 16", "aria-hidden": "true", children: /* @__PURE__ */ a("rect", { y: name === "copy" ? 4 : 0, width: 16, height: name === "copy" ? 8 : 16 }) }),
            meaning
          ] })
        ),
        /* @__PURE__ */ a("span", { children: "Kernels that overlap are on separate rows. Each side is one typical lap, or the step that holds several." })
      ] })
    ] }),
    /* @__PURE__ */ a(WordTable, { table: loop.table, class: "amounts" })
  ] }));
  return /* @__PURE__ */ a("section", { ref: box, children: [
    /* @__PURE__ */ a("div", { class: "bar", children: [
      /* @__PURE__ */ a("h2", { children: "One lap" }),
      live && loops.some(hasTimeline) && /* @__PURE__ */ a(
        Choice,
        {
          label: "Zoom",
          options: ZOOMS.map((each) => `${each}\xD7`),
          chosen: `${zoom}\xD7`,
          onChoose: (place) => address.change({ [keyOf("zoom")]: place > 0 ? `${ZOOMS[place]}` : "" })
        }
      )
    ] }),
    first,
    others.length > 0 && /* @__PURE__ */ a("details", { children: [
      /* @__PURE__ */ a("summary", { children: [
        "Other loops (",
        others.length,
        ")"
      ] }),
      others
    ] })
  ] });
}

// src/report/page/roofline/scales.ts
function logScale(values, range) {
  const [low, high] = values.length > 0 ? [Math.min(...values), Math.max(...values)] : [1, 1];
  const room = Math.max(1.5, (high / low) ** 0.07, Math.sqrt(15 * low / high));
  return log([low / room, high * room], range);
}
function scalesFor(positions, peaks, slope, frame) {
  const ridges = slope ? peaks.flatMap((peak) => [peak / slope / 4, 4 * peak / slope]) : [];
  return {
    x: logScale([...positions.map(({ x }) => x), ...ridges], [frame.left, frame.right]),
    // The highest ceiling's label goes above it, clear of the kernels just under it.
    y: logScale([...positions.map(({ y }) => y), ...peaks], [frame.bottom, frame.top + LINE_HEIGHT])
  };
}
function ticksOf(scale, gap) {
  const [low = 1, high = 1] = scale.domain();
  const decade = Math.abs(scale(10) - scale(1));
  const stride = Math.ceil(gap / decade);
  const digits = decade * Math.log10(2) >= gap ? [1, 2, 5] : [1];
  const ticks = [];
  for (let power = Math.floor(Math.log10(low)); 10 ** power <= high && ticks.length < 60; power += stride) {
    ticks.push(...digits.map((digit) => Number(`${digit}e${power}`)));
  }
  return ticks.filter((tick) => tick >= low && tick <= high);
}

// src/report/page/roofline/axes.tsx
function formatRate(value, { unit }) {
  return unit === "B" ? formatValue(value, "GB/s") : formatValue(value, "GFLOP/s").replace("FLOP", unit);
}
var PREFIXES = ["", "k", "M", "G", "T", "P", "E"];
function tickLabel(value, unit = "") {
  const thousands = Math.floor(Math.log10(value) / 3 + 1e-9);
  const prefix = PREFIXES[thousands];
  return prefix === void 0 ? String(value) : `${Math.round(value / 1e3 ** thousands)} ${prefix}${unit}`.trim();
}
function Axes({ scales: { x, y }, frame, view: { level, work } }) {
  const { left, right, top, bottom } = frame;
  const memory = MEMORY_LEVELS[level];
  const bandwidth = work.unit === "B";
  return /* @__PURE__ */ a($, { children: [
    ticksOf(x, 44).map((tick) => /* @__PURE__ */ a("g", { class: "x-tick", transform: `translate(${x(tick)})`, children: [
      /* @__PURE__ */ a("line", { class: "grid", y1: top, y2: bottom }),
      /* @__PURE__ */ a("text", { y: bottom + 16, "text-anchor": "middle", children: tickLabel(tick, bandwidth ? "B" : "") })
    ] })),
    ticksOf(y, 28).map((tick) => /* @__PURE__ */ a("g", { class: "y-tick", transform: `translate(0 ${y(tick)})`, children: [
      /* @__PURE__ */ a("line", { class: "grid", x1: left, x2: right }),
      /* @__PURE__ */ a("text", { x: left - 6, dy: 4, "text-anchor": "end", children: tickLabel(tick * 1e9) })
    ] })),
    /* @__PURE__ */ a("rect", { class: "frame", x: left, y: top, width: right - left, height: bottom - top }),
    /* @__PURE__ */ a("text", { x: (left + right) / 2, y: bottom + 36, "text-anchor": "middle", children: bandwidth ? `${memory} traffic per call` : `Intensity at ${memory}, ${work.unit}s per byte` }),
    /* @__PURE__ */ a("text", { y: top - 9, children: bandwidth ? `${memory} bytes per second` : `${work.label} per second` })
  ] });
}
function LabelText({ label: { text, box, leader } }) {
  const start = leader && nearestIn(box, leader);
  return /* @__PURE__ */ a($, { children: [
    start && /* @__PURE__ */ a("path", { class: "leader", d: `M${start.x} ${start.y} ${leader.x} ${leader.y}` }),
    /* @__PURE__ */ a(
      "rect",
      {
        class: "focus",
        x: box.left - 2,
        y: box.top - 1,
        width: box.right - box.left + 4,
        height: box.bottom - box.top + 2
      }
    ),
    /* @__PURE__ */ a("text", { x: box.left, y: box.bottom - 3.5, children: text })
  ] });
}
function drawCeilings({ scales: { x, y }, frame, view, peaks, slope, space }) {
  const { left, right, top, bottom } = frame;
  const highest = peaks.toSorted((a2, b) => b.value - a2.value);
  const lines = highest.map(({ label, value }) => ({
    kind: "flat",
    text: `${label} ${formatRate(value, view.work)}`,
    from: { x: right, y: y(value) },
    to: { x: slope ? Math.max(left, x(value / slope)) : left, y: y(value) }
  }));
  let shade = "";
  if (slope) {
    const at = (intensity) => ({ x: x(intensity), y: y(intensity * slope) });
    const from = at(Math.min(x.invert(right), (highest[0]?.value ?? y.invert(top)) / slope));
    const to = at(Math.max(x.invert(left), y.invert(bottom) / slope));
    lines.push({ kind: "slope", text: `${MEMORY_LEVELS[view.level]} ${formatValue(slope, "GB/s")}`, from, to });
    shade = `${to.x},${bottom} ${to.x},${to.y} ${from.x},${from.y} ${right},${from.y} ${right},${bottom}`;
  }
  for (const { from, to } of lines) space.reserveLine(from, to);
  return [
    shade && /* @__PURE__ */ a("polygon", { class: "attainable", points: shade }),
    ...lines.map(({ kind, text, from, to }) => {
      const spots = kind === "flat" ? along({ x: right - 4, y: from.y }, to, 12) : along(from, to, 12).slice(5);
      const label = space.near(text, spots, kind === "flat" ? 4 : 7);
      return /* @__PURE__ */ a("g", { class: `ceiling ${kind}`, children: [
        /* @__PURE__ */ a("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y }),
        label && /* @__PURE__ */ a(LabelText, { label })
      ] });
    })
  ];
}

// src/report/page/roofline/marks.tsx
var SHAPES = {
  slower: "M0-1.2 1.1.8H-1.1Z",
  faster: "M0 1.2 1.1-.8H-1.1Z",
  unsure: "M0-1.2 1.2 0 0 1.2-1.2 0Z"
};
var TAIL_RADIUS = 3;
var REACH = 14;
var radiusOf = (kernel) => (hasMoved(kernel) ? 5 : 3.5) + 4 * Math.sqrt(Math.max(0, Math.min(1, kernel.after?.share ?? 0)));
function Arrow({ from, to, radius }) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const tip = Math.hypot(dx, dy) - radius - 1;
  return /* @__PURE__ */ a("g", { class: "arrow", transform: `translate(${from.x} ${from.y})`, children: [
    /* @__PURE__ */ a("circle", { r: TAIL_RADIUS }),
    tip > 6 && /* @__PURE__ */ a("path", { transform: `rotate(${Math.atan2(dy, dx) * 180 / Math.PI})`, d: `M3 0H${tip}m-6-4 6 4-6 4` })
  ] });
}
function Mark({ point: { kernel, at, from } }) {
  const [radius, shape] = [radiusOf(kernel), SHAPES[kernel.status]];
  return /* @__PURE__ */ a($, { children: [
    from && /* @__PURE__ */ a(Arrow, { from, to: at, radius }),
    /* @__PURE__ */ a("g", { class: "mark", transform: `translate(${at.x} ${at.y}) scale(${radius.toFixed(1)})`, children: shape ? /* @__PURE__ */ a("path", { d: shape }) : /* @__PURE__ */ a("circle", { r: 1 }) })
  ] });
}
function distanceTo({ at, from = at }, { x, y }) {
  const [dx, dy] = [at.x - from.x, at.y - from.y];
  const share = Math.max(0, Math.min(1, ((x - from.x) * dx + (y - from.y) * dy) / (dx * dx + dy * dy || 1)));
  return Math.hypot(x - from.x - share * dx, y - from.y - share * dy);
}
function pointedAt(points, pointer) {
  const nearest = maxBy(points, (point) => (point.from ? TAIL_RADIUS : 0) - distanceTo(point, pointer));
  return nearest && distanceTo(nearest, pointer) <= REACH ? nearest : void 0;
}

// src/report/page/roofline/views.ts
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
  const rate = read(kernel.place, side, `${level}GBPerS`);
  const ns = bytes && rate ? bytes / rate : meanNs(kernel[side]);
  if (!(bytes && done && ns && bytes > 0 && done > 0 && ns > 0)) return void 0;
  return { x: work.metric === "bytes" ? bytes : done / bytes, y: done / ns };
}
function bestWork(kernels, level, read) {
  const weight = (kernel) => (hasMoved(kernel) ? 1 : 0) + (kernel.after?.share ?? 0) + 1e-6;
  const coverage = OVERALL.map(
    (work) => sumBy(kernels, (kernel) => positionOf(kernel, "after", { level, work }, read) ? weight(kernel) : 0)
  );
  const best = Math.max(...coverage);
  return OVERALL.find((_, place) => best > 0 && (coverage[place] ?? 0) >= best - Math.min(0.5, best / 2));
}
function boundingPrecisions(kernels, work, read) {
  if (work.ceiling) return [work];
  if (work.metric === "bytes") return [];
  const counted = PRECISIONS.filter(({ unit }) => unit === "FLOP" || work.unit === "OP");
  const used = /* @__PURE__ */ new Set();
  for (const { place } of kernels) {
    for (const side of ["before", "after"]) {
      used.add(maxBy(counted, ({ metric }) => read(place, side, metric) || Number.NEGATIVE_INFINITY));
    }
  }
  const bounding = counted.filter((precision) => used.has(precision));
  return bounding.length > 0 ? bounding : [valu("F32")];
}

// src/report/page/roofline/plot.tsx
var MOST_LABELS = 10;
var MARKS_KEPT_CLEAR = 40;
var LONGEST_LABEL = 44;
function describe({ kernel, at, from }, { work }) {
  const across = work.unit === "B" ? formatPair(from?.x, at.x, "bytes") : `${formatPair(from?.x, at.x, "ratio")} ${work.unit}/B`;
  const rate = [from, at].flatMap((position) => position ? formatRate(position.y, work) : []).join(" \u2192 ");
  const roof = kernel.roof && `; ${kernel.roof} of its nearest roof, ${nearestRoof(kernel)}`;
  return `${kernel.shortName}: ${rate} at ${across}${roof}`;
}
function ceilingsOf({ section, read }, points, { level, work }) {
  const { bandwidth, throughput } = section.devices.after?.ceilings ?? {};
  const memory = bandwidth?.[level] || void 0;
  if (work.unit === "B") return { peaks: memory ? [{ label: MEMORY_LEVELS[level], value: memory }] : [] };
  const kernels = points.map(({ kernel }) => kernel);
  const peaks = boundingPrecisions(kernels, work, read).map(({ label, ceiling = "" }) => ({ label, value: throughput?.[ceiling] ?? 0 })).filter(({ value }) => value > 0);
  return { peaks, slope: memory };
}
function labelKernels(points, space) {
  const key = [];
  const labels = points.slice(0, MOST_LABELS).map(({ kernel, at }) => {
    const gap = radiusOf(kernel) + 5;
    const named = space.beside(clip(kernel.shortName, LONGEST_LABEL), [at], gap);
    return [kernel, named ?? space.near(`${key.push(kernel)}`, [at], gap)];
  });
  return { labels, key };
}
function layOut(scope, points, view, width) {
  const height = Math.round(Math.max(380, Math.min(460, 0.45 * width)));
  const frame = { left: 46, right: width - 18, top: 26, bottom: height - 42 };
  const { peaks, slope } = ceilingsOf(scope, points, view);
  const positions = points.flatMap(({ at, from }) => from ? [at, from] : [at]);
  const flats = peaks.map(({ value }) => value);
  const scales = scalesFor(positions, flats, slope, frame);
  const pixel = ({ x, y }) => ({ x: +scales.x(x).toFixed(2), y: +scales.y(y).toFixed(2) });
  const drawn = points.map(({ kernel, at, from }) => ({ kernel, at: pixel(at), from: from && pixel(from) }));
  const space = new LabelSpace(frame);
  for (const { kernel, at, from } of drawn.slice(0, MARKS_KEPT_CLEAR)) {
    space.reserve(at, radiusOf(kernel) - 1);
    if (from) space.reserveLine(from, at);
  }
  const ceilings = drawCeilings({ scales, frame, view, peaks, slope, space });
  return { height, frame, scales, drawn, ceilings, ...labelKernels(drawn, space) };
}
function RooflinePlot({ points, view, width }) {
  const scope = useScope();
  const [pointed, setPointed] = s();
  const { height, frame, scales, drawn, ceilings, labels, key } = layOut(scope, points, view, width);
  const under = (event) => {
    if (event.target instanceof Element && event.target.closest(".label")) return void 0;
    const { left, top } = event.currentTarget.getBoundingClientRect();
    return pointedAt(drawn, { x: event.clientX - left, y: event.clientY - top })?.kernel;
  };
  const labelLink = (kernel) => ({
    ...kernelLink(scope, kernel),
    onMouseEnter: () => setPointed(kernel),
    onFocus: () => setPointed(kernel)
  });
  const current = points.find(({ kernel }) => kernel === pointed) ?? points[0];
  const classOf = (kernel) => `${kernel.status}${kernel === pointed ? " pointed" : ""}`;
  return /* @__PURE__ */ a($, { children: [
    /* @__PURE__ */ a("div", { class: "scroll", children: /* @__PURE__ */ a(
      "svg",
      {
        class: scope.live ? "chart roofline" : "chart roofline fixed",
        viewBox: `0 0 ${width} ${height}`,
        "aria-label": "Roofline",
        onMouseMove: (event) => setPointed(under(event) ?? pointed),
        onClick: (event) => {
          const kernel = under(event);
          if (kernel) kernelLink(scope, kernel).onClick(event);
        },
        children: [
          ceilings,
          /* @__PURE__ */ a(Axes, { scales, frame, view }),
          drawn.toReversed().map((point) => /* @__PURE__ */ a("a", { href: kernelLink(scope, point.kernel).href, class: `point ${classOf(point.kernel)}`, tabindex: -1, children: [
            !scope.live && /* @__PURE__ */ a("title", { children: point.kernel.shortName }),
            /* @__PURE__ */ a(Mark, { point })
          ] })),
          labels.map(
            ([kernel, label]) => label && /* @__PURE__ */ a(
              "a",
              {
                ...labelLink(kernel),
                href: kernelLink(scope, kernel).href,
                class: `label ${classOf(kernel)}`,
                "aria-label": kernel.shortName,
                children: /* @__PURE__ */ a(LabelText, { label })
              }
            )
          )
        ]
      }
    ) }),
    key.length > 0 && /* @__PURE__ */ a("ol", { class: "key", children: key.map((kernel) => /* @__PURE__ */ a("li", { class: kernel.status, children: /* @__PURE__ */ a("a", { ...labelLink(kernel), tabindex: -1, children: /* @__PURE__ */ a("code", { children: kernel.shortName }) }) })) }),
    /* @__PURE__ */ a("p", { class: "readout", children: current ? describe(current, view) : "No kernel has a place in this view." })
  ] });
}

// src/report/page/roofline/roofline.tsx
var MOST_POINTS = 600;
var LEVELS = Object.keys(MEMORY_LEVELS);
var CEILING_SOURCES = {
  machine: "Ceilings were measured on this machine.",
  table: "Ceilings were measured on another card of this model.",
  estimate: "Ceilings are estimates."
};
function Chart({ kernels, first, levels }) {
  const { section, read, live, address, keyOf } = useScope();
  const { box, width } = useWidth();
  const works = A(
    () => WORKS.filter(
      (work) => section.kernels.some((kernel) => levels.some((level) => positionOf(kernel, "after", { level, work }, read)))
    ),
    [section, levels, read]
  );
  const view = {
    level: levels.find((level) => level === address.get(keyOf("level"))) ?? first.level,
    work: works.find(({ metric }) => metric === address.get(keyOf("work"))) ?? first.work
  };
  const points = kernels.flatMap((kernel) => {
    const at = positionOf(kernel, "after", view, read);
    return at ? [{ kernel, at, from: hasMoved(kernel) ? positionOf(kernel, "before", view, read) : void 0 }] : [];
  });
  const drawn = points.slice(0, MOST_POINTS);
  const statuses = new Set(drawn.map(({ kernel }) => kernel.status));
  const missing = kernels.length - points.length;
  const source = section.devices.after?.ceilingsSource;
  const notes = [
    source ? CEILING_SOURCES[source] : "The ceilings of this GPU are unknown; the ceilings setting supplies them.",
    missing > 0 && `Not drawn, for lack of such work or its counters: ${plural(missing, "kernel")}.`,
    points.length > drawn.length && `The first ${MOST_POINTS} of ${formatInteger(points.length)} are drawn; a search narrows them.`,
    drawn.some(({ kernel }) => kernel.fromBaseline?.length) && "Counters that were not collected again are the baseline's."
  ];
  return /* @__PURE__ */ a("section", { ref: box, children: [
    /* @__PURE__ */ a("div", { class: "bar", children: [
      /* @__PURE__ */ a("h2", { children: [
        "Roofline ",
        /* @__PURE__ */ a("small", { children: section.deviceLabel })
      ] }),
      live && /* @__PURE__ */ a($, { children: [
        /* @__PURE__ */ a(
          Choice,
          {
            label: "Memory level",
            options: levels.map((level) => MEMORY_LEVELS[level]),
            chosen: MEMORY_LEVELS[view.level],
            onChoose: (place) => address.change({ [keyOf("level")]: levels[place] })
          }
        ),
        /* @__PURE__ */ a(
          Choice,
          {
            label: "Precision",
            options: works.map(({ label }) => label),
            chosen: view.work.label,
            onChoose: (place) => address.change({ [keyOf("work")]: works[place]?.metric })
          }
        )
      ] })
    ] }),
    /* @__PURE__ */ a(RooflinePlot, { points: drawn, view, width }),
    /* @__PURE__ */ a("p", { class: "note legend", children: [
      Object.entries(STATUS_SIGNS).map(
        ([status, sign]) => statuses.has(status) && /* @__PURE__ */ a("b", { class: status, children: `${sign} ${status} ` })
      ),
      drawn.some(({ from }) => from) && "Arrows start at the baseline. ",
      "Larger marks take more of the GPU's time. ",
      notes.filter(Boolean).join(" ")
    ] })
  ] });
}
function Roofline({ kernels }) {
  const { section, read } = useScope();
  const views = A(() => {
    const levels = LEVELS.filter(
      (level2) => section.kernels.some(({ place, after }) => after?.totalNs && read(place, "after", `${level2}Bytes`))
    );
    const worst = section.kernels.find(({ status }) => status === "slower");
    const level = levels.find((each) => each === worst?.after?.limiter) ?? levels[0];
    const work = level && bestWork(section.kernels, level, read);
    return work && { levels, first: { level, work } };
  }, [section, read]);
  if (views) return /* @__PURE__ */ a(Chart, { kernels, ...views });
  return /* @__PURE__ */ a("section", { children: [
    /* @__PURE__ */ a("h2", { children: "Roofline" }),
    /* @__PURE__ */ a("p", { class: "note", children: [
      "No roofline can be drawn, since no counters of memory traffic were collected. ",
      /* @__PURE__ */ a("code", { children: "counters: roofline" }),
      " ",
      "collects them."
    ] })
  ] });
}

// src/report/page/report.tsx
function Verdict({ section }) {
  const { slowdowns, slowdownCount, remarks, leading } = section;
  const unlisted = slowdownCount - slowdowns.rows.length;
  return /* @__PURE__ */ a("header", { class: `verdict ${section.outcome ?? ""}`, children: [
    /* @__PURE__ */ a("h1", { children: section.title }),
    /* @__PURE__ */ a("p", { class: "facts", children: /* @__PURE__ */ a(Words, { phrase: joinPhrases(factsOf(section), " \xB7 ") }) }),
    /* @__PURE__ */ a(Remarks, { remarks: remarks.slice(0, leading) }),
    /* @__PURE__ */ a(WordTable, { table: slowdowns, class: "slowdowns stacked" }),
    unlisted > 0 && /* @__PURE__ */ a("p", { class: "note", children: [
      formatInteger(unlisted),
      " more are in the table of kernels."
    ] }),
    /* @__PURE__ */ a(Remarks, { remarks: remarks.slice(leading) }),
    section.output && /* @__PURE__ */ a("pre", { children: section.output }),
    section.notes.map((note) => /* @__PURE__ */ a("p", { class: "note", children: [
      /* @__PURE__ */ a(Words, { phrase: note }),
      "."
    ] }))
  ] });
}
var sectionId = (place) => `result=${place + 1}`;
function Section(props) {
  const { section, place, live, address } = props;
  const indexes = A(
    () => ({
      read: figureReader(section.figures),
      byPlace: new Map(section.kernels.map((kernel) => [kernel.place, kernel]))
    }),
    [section]
  );
  const keyOf = (choice) => place === 0 ? choice : `${choice}${place + 1}`;
  const scope = { section, live, address, keyOf, ...indexes };
  const query = address.get(keyOf("search")) ?? "";
  const kernels = A(() => {
    const searched = (kernel) => [
      kernel.shortName,
      kernel.name,
      section.judged ? STATUS_COLUMN.text(kernel) : "",
      ...(kernel.after?.operators ?? []).map(({ name }) => name)
    ];
    return matching(section.kernels, query, (kernel) => searched(kernel).join(" "));
  }, [section, query]);
  return /* @__PURE__ */ a(ScopeContext.Provider, { value: scope, children: /* @__PURE__ */ a("article", { id: sectionId(place), children: [
    /* @__PURE__ */ a(Verdict, { section }),
    section.kernels.length > 0 && /* @__PURE__ */ a($, { children: [
      section.loops.length > 0 && /* @__PURE__ */ a(Laps, { loops: section.loops }),
      !section.isBuild && /* @__PURE__ */ a(Roofline, { kernels }),
      /* @__PURE__ */ a(KernelTable, { kernels })
    ] }),
    section.breakdowns.length > 0 && /* @__PURE__ */ a("section", { children: [
      /* @__PURE__ */ a("h2", { children: "The whole workload" }),
      section.breakdowns.map((table2) => /* @__PURE__ */ a(WordTable, { table: table2 }))
    ] }),
    section.measurement.rows.length > 0 && /* @__PURE__ */ a("section", { children: [
      /* @__PURE__ */ a("h2", { children: "How it was measured" }),
      /* @__PURE__ */ a(WordTable, { table: section.measurement, class: "measurement" })
    ] })
  ] }) });
}
function Report({ data: { headline, sections }, live }) {
  const address = useAddress(live);
  return /* @__PURE__ */ a($, { children: [
    headline && /* @__PURE__ */ a("nav", { class: `verdict ${sections[0]?.outcome ?? "error"}`, children: [
      /* @__PURE__ */ a("h1", { children: headline.title }),
      /* @__PURE__ */ a("ul", { children: sections.map(({ subject, title }, place) => /* @__PURE__ */ a("li", { children: [
        /* @__PURE__ */ a("a", { href: `#${sectionId(place)}`, children: plainText(subject) }),
        ": ",
        title
      ] })) })
    ] }),
    sections.map((section, place) => /* @__PURE__ */ a(Section, { section, place, live, address })),
    /* @__PURE__ */ a("footer", { children: [
      "Made by rocprof-gate.",
      live ? "" : " Sorting, searching and other views of the roofline need scripts."
    ] })
  ] });
}

// src/report/html.ts
function html(data) {
  const { headline, sections } = data;
  const title = headline ? [headline.title] : sections.flatMap(({ title: title2, subject }) => [title2, plainText(subject)]);
  return htmlDocument(main_browser_default, title, k(Report, { data, live: false }), data);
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
