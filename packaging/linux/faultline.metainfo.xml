<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>@app_id@</id>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-or-later</project_license>
  <name>Faultline</name>
  <summary>@PROJECT_DESCRIPTION@</summary>
  <description>
    <p>
      Faultline tells you why a Terraform or OpenTofu run failed, and helps you fix it. Drop a log, open the
      module folder, follow a guided fix, and export a report. It works offline.
    </p>
    <ul>
      <li>Folds wrappers, echoes and the victims of one crash into one finding</li>
      <li>Leads from an error to the line that must change</li>
      <li>Fixes with the smallest edit, which you can undo</li>
      <li>Shows the run as a graph, a timeline, a plan and HTTP exchanges</li>
      <li>Masks secrets in reports</li>
    </ul>
  </description>
  <url type="homepage">@homepage@</url>
  <launchable type="desktop-id">@app_id@.desktop</launchable>
  <provides>
    <binary>faultline</binary>
    <binary>faultline-cli</binary>
    <mediatype>text/x-log</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="@PROJECT_VERSION@" date="@FAULTLINE_RELEASE_DATE@"/>
  </releases>
</component>
