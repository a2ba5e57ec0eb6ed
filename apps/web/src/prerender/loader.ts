import { createHash } from 'node:crypto'

/**
 * Written into each page, and old-fashioned so that any browser can run it. A newcomer's page is
 * drawn before its scripts are asked for, so they never compete with it on a slow network. A
 * player's does not wait, and hides the newcomers' question, which the app would take away.
 */
export const LOADER = `(function(){
var data=document.currentScript.dataset,files=data.files.split(' '),isPlayer=/tgWebApp/.test(location.hash);
function load(){files.splice(0).forEach(function(file,index){
var tag=document.createElement(index?'link':'script');
if(index){tag.rel='modulepreload';tag.href=file}else{tag.type='module';tag.src=file}
tag.crossOrigin='';document.head.appendChild(tag)})}
try{isPlayer=isPlayer||localStorage.getItem('champion:player:token')||sessionStorage.getItem('__telegram__initParams')}catch(e){}
if(isPlayer)document.documentElement.className='has-player';
if(isPlayer||!data.hasText)return load();
addEventListener('load',function(){setTimeout(load,300)});
try{new PerformanceObserver(load).observe({type:'paint',buffered:true})}catch(e){load()}
})()`.replaceAll('\n', '')

export const LOADER_HASH = `sha256-${createHash('sha256').update(LOADER).digest('base64')}`
