# Fetches pinned third-party sources into the user's cache.

if(DEFINED ENV{GRIDPROBE_CACHE})
  set(gridprobe_cache $ENV{GRIDPROBE_CACHE})
elseif(DEFINED ENV{XDG_CACHE_HOME})
  set(gridprobe_cache $ENV{XDG_CACHE_HOME}/gridprobe)
else()
  set(gridprobe_cache $ENV{HOME}/.cache/gridprobe)
endif()

# The SHA-256 of the names and contents of the files matching `patterns`. Debian repacks some
# archives, so pinning the files we compile lets one hash vouch for every origin.
function(_gridprobe_digest result directory patterns)
  list(TRANSFORM patterns PREPEND ${directory}/)
  file(GLOB files LIST_DIRECTORIES false RELATIVE ${directory} ${patterns})
  list(SORT files)
  set(listing "")
  foreach(file IN LISTS files)
    file(SHA256 ${directory}/${file} hash)
    string(APPEND listing "${hash}  ${file}\n")
  endforeach()
  string(SHA256 digest "${listing}")
  set(${result} ${digest} PARENT_SCOPE)
endfunction()

# Downloads a Debian source package's upstream archive into `scratch`. apt is given private lists,
# so this needs no root and leaves the system as it was.
function(_gridprobe_download_debian package scratch)
  find_program(GRIDPROBE_APT_GET apt-get NO_CMAKE_FIND_ROOT_PATH)
  if(NOT GRIDPROBE_APT_GET)
    return()
  endif()
  execute_process(
    COMMAND ${GRIDPROBE_APT_GET} indextargets --no-release-info --format "$(REPO_URI)"
    OUTPUT_VARIABLE mirrors ERROR_QUIET)
  if(NOT mirrors MATCHES "([^\n]*/debian/)\n")
    return()
  endif()

  set(apt ${gridprobe_cache}/apt)
  file(MAKE_DIRECTORY ${apt}/lists/partial ${apt}/cache ${apt}/parts)
  file(WRITE ${apt}/sources.list "deb-src ${CMAKE_MATCH_1} trixie main\n")
  set(apt_get ${GRIDPROBE_APT_GET} -qq
      -o Dir::Etc::SourceList=${apt}/sources.list -o Dir::Etc::SourceParts=${apt}/parts
      -o Dir::State::Lists=${apt}/lists -o Dir::Cache=${apt}/cache)
  execute_process(COMMAND ${apt_get} update OUTPUT_QUIET ERROR_QUIET)
  execute_process(COMMAND ${apt_get} source --download-only --tar-only ${package}
                  WORKING_DIRECTORY ${scratch} OUTPUT_QUIET ERROR_QUIET)
endfunction()

# Unpacks the archive in `scratch`, if one arrived, and moves it to `directory` if it is the pinned one.
function(_gridprobe_unpack scratch directory patterns expected)
  file(GLOB archive ${scratch}/*.orig.tar.?z)
  if(archive)
    file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${scratch}/unpacked)
    file(GLOB root ${scratch}/unpacked/*)
    _gridprobe_digest(digest ${root} "${patterns}")
    if(digest STREQUAL expected)
      file(RENAME ${root} ${directory})
    else()
      message(WARNING "${archive} is not the pinned version: its files hash to ${digest}.")
    endif()
  endif()
  file(REMOVE_RECURSE ${scratch})
endfunction()

# Sets <name>_source to a folder holding the pinned sources. Tries the folder named by
# GRIDPROBE_<NAME>_DIR (a CMake or environment variable), the cache, Debian, then the upstream tag.
# NOTICE names the licence file to credit when the library ends up in the site.
function(gridprobe_fetch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "VERSION;TAG;NOTICE;DEBIAN;GITHUB;SHA256" FILES)
  if(NOT arg_TAG)
    set(arg_TAG v${arg_VERSION})
  endif()
  string(TOUPPER GRIDPROBE_${name}_DIR override)
  set(${override} "$ENV{${override}}" CACHE PATH "A folder with the sources of ${name} ${arg_VERSION}")
  set(directory ${gridprobe_cache}/${name}-${arg_VERSION})
  set(url https://github.com/${arg_GITHUB}/archive/refs/tags/${arg_TAG}.tar.gz)

  if(${override})
    set(directory ${${override}})
  elseif(NOT EXISTS ${directory})
    file(LOCK ${gridprobe_cache}/fetch.lock GUARD FUNCTION)
    message(STATUS "Fetching ${name} ${arg_VERSION} into ${directory}")
    set(scratch ${directory}.partial)
    file(REMOVE_RECURSE ${scratch})
    if(NOT EXISTS ${directory})
      file(MAKE_DIRECTORY ${scratch})
      _gridprobe_download_debian(${arg_DEBIAN} ${scratch})
      _gridprobe_unpack(${scratch} ${directory} "${arg_FILES}" ${arg_SHA256})
    endif()
    if(NOT EXISTS ${directory})
      file(DOWNLOAD ${url} ${scratch}/upstream.orig.tar.gz
           TLS_VERIFY ON INACTIVITY_TIMEOUT 20 STATUS status)
      if(status MATCHES "^0;")
        _gridprobe_unpack(${scratch} ${directory} "${arg_FILES}" ${arg_SHA256})
      endif()
    endif()
  endif()

  _gridprobe_digest(digest ${directory} "${arg_FILES}")
  if(NOT digest STREQUAL arg_SHA256)
    message(FATAL_ERROR "${directory} does not hold the sources of ${name} ${arg_VERSION}. "
                        "Unpack ${url} and pass its folder as -D${override}=FOLDER.")
  endif()
  if(arg_NOTICE)
    set_property(GLOBAL APPEND PROPERTY gridprobe_licenses
                 ${directory}/${arg_NOTICE} "${name} ${arg_VERSION}")
  endif()
  set(${name}_source ${directory} PARENT_SCOPE)
endfunction()
