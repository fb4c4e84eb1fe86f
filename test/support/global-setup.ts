export default function setup(project) {
  project.provide('chromium', '/usr/bin/chromium');
  project.provide('redisUrl', '');
}
