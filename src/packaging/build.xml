<?xml version="1.0" encoding="UTF-8"?>
<!-- Turns target/likeness.jar into an application for this system. Maven runs it: mvn -Ppackage -->
<project default="installer">
  <!-- Installers take a version of numbers only. -->
  <loadresource property="app.version">
    <string value="${project.version}"/>
    <filterchain>
      <replacestring from="-SNAPSHOT" to=""/>
    </filterchain>
  </loadresource>
  <condition property="system" value="windows"><os family="windows"/></condition>
  <condition property="system" value="mac" else="linux"><os family="mac"/></condition>
  <property name="app.args"
      value="@src/packaging/app.args @src/packaging/${system}/app.args --app-version ${app.version}"/>

  <target name="runtime">
    <delete dir="target/package"/>
    <exec executable="${java.home}/bin/jlink" failonerror="true">
      <arg line="--add-modules java.desktop,java.logging,java.management,java.naming,java.security.jgss,java.sql,jdk.charsets,jdk.crypto.ec,jdk.unsupported"/>
      <arg line="--strip-debug --no-header-files --no-man-pages --output target/package/runtime"/>
    </exec>
    <!-- jlink leaves out the archive of JDK classes that makes every start quicker. -->
    <exec executable="${basedir}/target/package/runtime/bin/java" failonerror="true">
      <arg value="-Xshare:dump"/>
    </exec>
  </target>

  <target name="app" depends="runtime">
    <copy file="target/likeness.jar" todir="target/package/input"/>
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="${app.args} --type app-image"/>
    </exec>
  </target>

  <target name="installer" depends="app" unless="skipInstaller">
    <exec executable="${java.home}/bin/jpackage" failonerror="true">
      <arg line="${app.args} @src/packaging/${system}/installer.args"/>
      <arg line="--file-associations src/packaging/project-file.properties"/>
    </exec>
  </target>
</project>
