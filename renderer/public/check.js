// Tells a browser that is too old so. It is written in ES5 and not built, so that any browser can run it.
(function () {
  var chrome = /Chrom(?:e|ium)\/(\d+)/.exec(navigator.userAgent);
  // Both of these came with Safari 15.
  var isCapable = 'BigInt64Array' in window && 'CSS' in window && CSS.supports('aspect-ratio', '1');
  if ((isCapable && (!chrome || Number(chrome[1]) >= 100)) || location.search === '?anyway') return;

  /** @type {Record<string, string[]>} */
  var words = {
    en: ['This browser is too old for Chuhe. Use Safari 15, Chrome 100 or newer.', 'Try anyway'],
    'zh-Hans': ['这个浏览器太旧，无法使用楚河。请改用 Safari 15、Chrome 100 或更新的版本。', '仍然试试'],
    'zh-Hant': ['這個瀏覽器太舊，無法使用楚河。請改用 Safari 15、Chrome 100 或更新的版本。', '仍然試試'],
    vi: ['Trình duyệt này quá cũ để chạy Chuhe. Hãy dùng Safari 15, Chrome 100 hoặc mới hơn.', 'Vẫn thử'],
  };
  var locale = (navigator.language || '').toLowerCase();
  var chinese = /hant|tw|hk|mo/.test(locale) && !/hans/.test(locale) ? 'zh-Hant' : 'zh-Hans';
  var language = locale.slice(0, 2) === 'zh' ? chinese : locale.slice(0, 2) === 'vi' ? 'vi' : 'en';

  var message = document.createElement('main');
  message.id = 'too-old';
  message.className = 'message-screen';
  message.lang = language;
  message.appendChild(document.createElement('p')).textContent = words[language][0];
  var link = message.appendChild(document.createElement('a'));
  link.textContent = words[language][1];
  link.className = 'button';
  link.href = '?anyway' + location.hash;
  document.getElementById('root').appendChild(message);
})();
