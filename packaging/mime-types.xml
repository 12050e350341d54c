<?xml version="1.0" encoding="utf-8"?>
<!-- PGN has a type already. .cbr is also a comic and .cbl is COBOL, so ours yield by name and are told by content. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-xqf">
    <comment>XQStudio game</comment>
    <glob pattern="*.xqf" />
  </mime-type>
  <mime-type type="application/x-wxf">
    <comment>WXF game</comment>
    <glob pattern="*.wxf" weight="40" />
  </mime-type>
  <mime-type type="application/x-ccbridge">
    <comment>CCBridge games</comment>
    <glob pattern="*.cbr" weight="40" />
    <glob pattern="*.cbl" weight="40" />
    <magic priority="80">
      <match type="string" offset="0" value="CCBridge" />
    </magic>
  </mime-type>
</mime-info>
